package valuenet

// Every arm64 processor has NEON.
const hasVectors = true
