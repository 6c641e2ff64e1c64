//go:build !amd64 && !arm64

package valuenet

const hasVectors = false

var poolVector, denseVector, outputVector = pool, dense, output
