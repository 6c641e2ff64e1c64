#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. They take the numbers of registers, and the result goes to d.
#define ENCODE(code, m, n, d) WORD $((code) | (m)<<16 | (n)<<5 | (d))
#define SMAX_H8(m, n, d) ENCODE(0x4E606400, m, n, d)
#define SMAX_S4(m, n, d) ENCODE(0x4EA06400, m, n, d)
#define SSHR_H8(shift, n, d) ENCODE(0x4F000400, 32-shift, n, d)
#define MLA_S4(m, n, d) ENCODE(0x4EA09400, m, n, d)
#define SMLAL_H4(m, n, d) ENCODE(0x0E608000, m, n, d)
#define SMLAL2_H8(m, n, d) ENCODE(0x4E608000, m, n, d)

// ADD_FOUR adds V4 to V7 into four registers.
#define ADD_FOUR(a, b, c, d) \
	VADD V4.H8, a.H8, a.H8 \
	VADD V5.H8, b.H8, b.H8 \
	VADD V6.H8, c.H8, c.H8 \
	VADD V7.H8, d.H8, d.H8

// SUM_UNIT leaves in V4 to V7 the rectified sum of the rules' share at R1 and
// the rows of the unit at R5. R0 holds the rows, and V31 zero.
#define SUM_UNIT(loop) \
	MOVHU   Unit_count(R5), R6                 \
	MOVD    R5, R7                             \
	VLD1    (R1), [V0.H8, V1.H8, V2.H8, V3.H8] \
loop:                                          \
	MOVHU.P 2(R7), R8                          \
	ADD     R8<<6, R0, R8                      \
	VLD1    (R8), [V4.H8, V5.H8, V6.H8, V7.H8] \
	ADD_FOUR(V0, V1, V2, V3)                   \
	SUBS    $1, R6                             \
	BNE     loop                               \
	SMAX_H8(31, 0, 4)                          \
	SMAX_H8(31, 1, 5)                          \
	SMAX_H8(31, 2, 6)                          \
	SMAX_H8(31, 3, 7)

// KEEP stores the next half of the seat's features at R3, and adds their share to the table at R4.
#define KEEP(a, b, c, d, first) \
	VST1.P [a.H8, b.H8, c.H8, d.H8], 64(R3)   \
	SSHR_H8(const_TableShift, first, 4)       \
	SSHR_H8(const_TableShift, first+1, 5)     \
	SSHR_H8(const_TableShift, first+2, 6)     \
	SSHR_H8(const_TableShift, first+3, 7)     \
	VLD1   (R4), [V0.H8, V1.H8, V2.H8, V3.H8] \
	ADD_FOUR(V0, V1, V2, V3)                  \
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R4)

// func poolVector(n *Net, rules *features, in *SeatInputs, seat, table *features)
TEXT ·poolVector(SB), NOSPLIT, $0-40
	MOVD n+0(FP), R0
	MOVD rules+8(FP), R1
	MOVD in+16(FP), R2
	MOVD seat+24(FP), R3
	MOVD table+32(FP), R4
	ADD  $Net_Rows, R0
	VEOR V31.B16, V31.B16, V31.B16
	VMOV V31.B16, V16.B16
	VMOV V31.B16, V17.B16
	VMOV V31.B16, V18.B16
	VMOV V31.B16, V19.B16
	ADD  $SeatInputs_pawns, R2, R5
	MOVD SeatInputs_count(R2), R9
	CBZ  R9, pooled

pawns:
	SUM_UNIT(pawnRows)
	ADD_FOUR(V16, V17, V18, V19)
	ADD  $Unit__size, R5
	SUBS $1, R9
	BNE  pawns

pooled:
	KEEP(V16, V17, V18, V19, 16)
	ADD $64, R1
	ADD $SeatInputs_Whole, R2, R5
	SUM_UNIT(wholeRows)
	KEEP(V4, V5, V6, V7, 4)
	RET

// PRODUCTS adds the weights of four units, times the pair of features in V24, into two registers.
// The two products of a unit stay side by side until the end.
#define PRODUCTS(weights, d) \
	SMLAL_H4(24, weights, d) \
	SMLAL2_H8(24, weights, d+1)

#define CLEAR(a, b, c, d) \
	VEOR a.B16, a.B16, a.B16 \
	VEOR b.B16, b.B16, b.B16 \
	VEOR c.B16, c.B16, c.B16 \
	VEOR d.B16, d.B16, d.B16

#define FOLD(a, b, sum) \
	VADDP b.S4, a.S4, a.S4 \
	VADD  a.S4, sum.S4, sum.S4

// func denseVector(m *Matrix, in *features, start, out *sums)
TEXT ·denseVector(SB), NOSPLIT, $0-32
	MOVD m+0(FP), R0
	MOVD in+8(FP), R1
	MOVD start+16(FP), R2
	MOVD out+24(FP), R3
	MOVD $const_Width, R4
	CLEAR(V0, V1, V2, V3)
	CLEAR(V4, V5, V6, V7)
	CLEAR(V8, V9, V10, V11)
	CLEAR(V12, V13, V14, V15)

pairs:
	VLD1R.P 4(R1), [V24.S4]
	VLD1.P  64(R0), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1.P  64(R0), [V20.H8, V21.H8, V22.H8, V23.H8]
	PRODUCTS(16, 0)
	PRODUCTS(17, 2)
	PRODUCTS(18, 4)
	PRODUCTS(19, 6)
	PRODUCTS(20, 8)
	PRODUCTS(21, 10)
	PRODUCTS(22, 12)
	PRODUCTS(23, 14)
	SUBS    $1, R4
	BNE     pairs

	VLD1.P 64(R2), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1   (R2), [V20.S4, V21.S4, V22.S4, V23.S4]
	FOLD(V0, V1, V16)
	FOLD(V2, V3, V17)
	FOLD(V4, V5, V18)
	FOLD(V6, V7, V19)
	FOLD(V8, V9, V20)
	FOLD(V10, V11, V21)
	FOLD(V12, V13, V22)
	FOLD(V14, V15, V23)
	VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R3)
	VST1   [V20.S4, V21.S4, V22.S4, V23.S4], (R3)
	RET

// func outputVector(hidden, weights *sums) int32
TEXT ·outputVector(SB), NOSPLIT, $0-20
	MOVD hidden+0(FP), R0
	MOVD weights+8(FP), R1
	MOVD $(const_Width/4), R2
	VEOR V2.B16, V2.B16, V2.B16
	VEOR V31.B16, V31.B16, V31.B16

units:
	VLD1.P 16(R0), [V0.S4]
	VLD1.P 16(R1), [V1.S4]
	SMAX_S4(31, 0, 0)
	VUSHR  $const_hiddenShift, V0.S4, V0.S4
	MLA_S4(1, 0, 2)
	SUBS   $1, R2
	BNE    units

	VADDV V2.S4, V2
	VMOV  V2.S[0], R0
	MOVW  R0, ret+16(FP)
	RET
