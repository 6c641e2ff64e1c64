//go:build !amd64

package train

func fastestKernels() *kernels { return &portableKernels }
