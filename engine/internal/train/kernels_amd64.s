#include "go_asm.h"
#include "textflag.h"

// A vector is four registers. EACH applies a macro to each one's offset, with
// one register of Y0 to Y3 and one of Y4 to Y7.
#define EACH(op) \
	op(0, Y0, Y4)  \
	op(32, Y1, Y5) \
	op(64, Y2, Y6) \
	op(96, Y3, Y7)

#define ADD_TIMES(at, a, b) \
	VMOVUPS     at(DI), a     \
	VFMADD231PS at(SI), Y8, a \
	VMOVUPS     a, at(DI)

// func add(to, from *vector, times float32)
TEXT ·add(SB), NOSPLIT, $0-20
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	VBROADCASTSS times+16(FP), Y8
	EACH(ADD_TIMES)
	VZEROUPPER
	RET

#define START(at, a, b) VMOVUPS at(AX), a
#define ADD_ROW(at, a, b) VADDPS at(R8)(AX*1), a, a
#define POOL(at, a, b) \
	VMOVUPS a, at(DI)     \
	VMAXPS  Y15, a, a     \
	VADDPS  at(BX), a, a  \
	VMOVUPS a, at(BX)

// func gather(sum, pool, start *vector, table []vector, rows []valuenet.Row)
TEXT ·gather(SB), NOSPLIT, $0-72
	MOVQ   sum+0(FP), DI
	MOVQ   pool+8(FP), BX
	MOVQ   start+16(FP), AX
	MOVQ   table_base+24(FP), R8
	MOVQ   rows_base+48(FP), SI
	MOVQ   rows_len+56(FP), CX
	VXORPS Y15, Y15, Y15
	EACH(START)

loop:
	MOVWQZX -2(SI)(CX*2), AX
	SHLQ    $7, AX
	EACH(ADD_ROW)
	DECQ    CX
	JNZ     loop
	EACH(POOL)
	VZEROUPPER
	RET

#define GATE(at, a, b) \
	VCMPPS $1, at(DI), Y15, a \
	VANDPS at(BX), a, a
#define ADD_TO_ROW(at, a, b) \
	VADDPS  at(AX), a, b \
	VMOVUPS b, at(AX)

// func scatter(sum, slope, startSlope *vector, table []vector, rows []valuenet.Row)
TEXT ·scatter(SB), NOSPLIT, $0-72
	MOVQ   sum+0(FP), DI
	MOVQ   slope+8(FP), BX
	MOVQ   startSlope+16(FP), AX
	MOVQ   table_base+24(FP), R8
	MOVQ   rows_base+48(FP), SI
	MOVQ   rows_len+56(FP), CX
	VXORPS Y15, Y15, Y15
	EACH(GATE)
	EACH(ADD_TO_ROW)

loop:
	MOVWQZX -2(SI)(CX*2), AX
	SHLQ    $7, AX
	ADDQ    R8, AX
	EACH(ADD_TO_ROW)
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

#define START_SUMS(at, a, b) \
	VMOVUPS at(DI), a \
	VXORPS  b, b, b
#define TWO_ROWS(at, a, b) \
	VFMADD231PS at(AX), Y8, a \
	VFMADD231PS (128+at)(AX), Y9, b
#define STORE_SUMS(at, a, b) \
	VADDPS  a, b, a \
	VMOVUPS a, at(DI)

// func multiply(out, in *vector, matrix *[width]vector)
TEXT ·multiply(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ in+8(FP), SI
	MOVQ matrix+16(FP), AX
	MOVQ $(const_width/2), CX
	EACH(START_SUMS)

loop:
	VBROADCASTSS (SI), Y8
	VBROADCASTSS 4(SI), Y9
	EACH(TWO_ROWS)
	ADDQ         $8, SI
	ADDQ         $256, AX
	DECQ         CX
	JNZ          loop
	EACH(STORE_SUMS)
	VZEROUPPER
	RET

#define LOAD(at, a, b) VMOVUPS at(DI), a
#define ADD_PRODUCT(at, a, b) \
	VMOVUPS     at(AX), b \
	VFMADD231PS a, Y8, b  \
	VMOVUPS     b, at(AX)

// func outer(in, slope *vector, matrix *[width]vector)
TEXT ·outer(SB), NOSPLIT, $0-24
	MOVQ in+0(FP), SI
	MOVQ slope+8(FP), DI
	MOVQ matrix+16(FP), AX
	MOVQ $const_width, CX
	EACH(LOAD)

loop:
	VBROADCASTSS (SI), Y8
	EACH(ADD_PRODUCT)
	ADDQ         $4, SI
	ADDQ         $128, AX
	DECQ         CX
	JNZ          loop
	VZEROUPPER
	RET

#define WEIGH(at, a, b) \
	VMAXPS at(DI), Y15, a \
	VMULPS at(SI), a, a

// func project(hidden, output *vector) float32
TEXT ·project(SB), NOSPLIT, $0-20
	MOVQ         hidden+0(FP), DI
	MOVQ         output+8(FP), SI
	VXORPS       Y15, Y15, Y15
	EACH(WEIGH)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

#define UNWEIGH(at, a, b) \
	VCMPPS      $1, at(DI), Y15, a \
	VANDPS      Y8, a, a           \
	VMOVUPS     at(BX), b          \
	VFMADD231PS at(DI), a, b       \
	VMOVUPS     b, at(BX)          \
	VMULPS      at(SI), a, a       \
	VMOVUPS     a, at(AX)          \
	VADDPS      at(CX), a, a       \
	VMOVUPS     a, at(CX)

// func unproject(hidden, output, back, outputSlope, biasSlope *vector, slope float32)
TEXT ·unproject(SB), NOSPLIT, $0-44
	MOVQ         hidden+0(FP), DI
	MOVQ         output+8(FP), SI
	MOVQ         back+16(FP), AX
	MOVQ         outputSlope+24(FP), BX
	MOVQ         biasSlope+32(FP), CX
	VBROADCASTSS slope+40(FP), Y8
	VXORPS       Y15, Y15, Y15
	EACH(UNWEIGH)
	VZEROUPPER
	RET

// func adam(weights, slopes, means, squares []vector, step *adamStep, floor float32)
TEXT ·adam(SB), NOSPLIT, $0-108
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         slopes_base+24(FP), SI
	MOVQ         means_base+48(FP), R8
	MOVQ         squares_base+72(FP), R9
	MOVQ         step+96(FP), AX
	VBROADCASTSS floor+104(FP), Y9
	VBROADCASTSS adamStep_meanRate(AX), Y10
	VBROADCASTSS adamStep_squareRate(AX), Y11
	VBROADCASTSS adamStep_rate(AX), Y12
	VBROADCASTSS adamStep_epsilon(AX), Y13
	VBROADCASTSS adamStep_keep(AX), Y14
	VXORPS       Y15, Y15, Y15
	SHLQ         $7, CX
	XORQ         AX, AX

loop:
	VADDPS       (SI)(AX*1), Y9, Y0
	VMOVUPS      Y15, (SI)(AX*1)
	VMOVUPS      (R8)(AX*1), Y1
	VSUBPS       Y1, Y0, Y2
	VFMADD231PS  Y2, Y10, Y1
	VMOVUPS      Y1, (R8)(AX*1)
	VMOVUPS      (R9)(AX*1), Y3
	VFMSUB213PS  Y3, Y0, Y0
	VFMADD231PS  Y0, Y11, Y3
	VMOVUPS      Y3, (R9)(AX*1)
	VSQRTPS      Y3, Y3
	VADDPS       Y13, Y3, Y3
	VDIVPS       Y3, Y1, Y1
	VMULPS       (DI)(AX*1), Y14, Y4
	VFNMADD231PS Y1, Y12, Y4
	VMOVUPS      Y4, (DI)(AX*1)
	ADDQ         $32, AX
	CMPQ         AX, CX
	JNE          loop
	VZEROUPPER
	RET
