#include "go_asm.h"
#include "textflag.h"

// SUM_UNIT leaves in Y0 and Y1 the rectified sum of the rules' share at that
// offset and the rows of the unit at SI. R8 holds the rows, R9 the rules, and Y15 zero.
#define SUM_UNIT(offset, loop) \
	MOVWQZX Unit_count(SI), CX     \
	VMOVDQU offset(R9), Y0         \
	VMOVDQU (offset+32)(R9), Y1    \
loop:                              \
	MOVWQZX -2(SI)(CX*2), AX       \
	SHLQ    $6, AX                 \
	VPADDW  (R8)(AX*1), Y0, Y0     \
	VPADDW  32(R8)(AX*1), Y1, Y1   \
	DECQ    CX                     \
	JNZ     loop                   \
	VPMAXSW Y15, Y0, Y0            \
	VPMAXSW Y15, Y1, Y1

// KEEP stores sixteen features of the seat at DI, and adds their share to the table at R10.
#define KEEP(offset, some) \
	VMOVDQU some, offset(DI)               \
	VPSRAW  $const_TableShift, some, some  \
	VPADDW  offset(R10), some, some        \
	VMOVDQU some, offset(R10)

// func poolVector(n *Net, rules *features, in *SeatInputs, seat, table *features)
TEXT ·poolVector(SB), NOSPLIT, $0-40
	MOVQ  n+0(FP), R8
	MOVQ  rules+8(FP), R9
	MOVQ  in+16(FP), BX
	MOVQ  seat+24(FP), DI
	MOVQ  table+32(FP), R10
	LEAQ  Net_Rows(R8), R8
	VPXOR Y15, Y15, Y15

	LEAQ SeatInputs_Whole(BX), SI
	SUM_UNIT(64, wholeRows)
	KEEP(64, Y0)
	KEEP(96, Y1)

	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	LEAQ  SeatInputs_pawns(BX), SI
	MOVQ  SeatInputs_count(BX), DX
	TESTQ DX, DX
	JZ    pooled

pawns:
	SUM_UNIT(0, pawnRows)
	VPADDW Y0, Y2, Y2
	VPADDW Y1, Y3, Y3
	ADDQ   $Unit__size, SI
	DECQ   DX
	JNZ    pawns

pooled:
	KEEP(0, Y2)
	KEEP(32, Y3)
	VZEROUPPER
	RET

// DENSE adds a pair of features, broadcast in Y8, into eight sums.
#define DENSE(offset, some) \
	VPMADDWD offset(AX), Y8, Y9 \
	VPADDD   Y9, some, some

// func denseVector(m *Matrix, in *features, start, out *sums)
TEXT ·denseVector(SB), NOSPLIT, $0-32
	MOVQ    m+0(FP), AX
	MOVQ    in+8(FP), SI
	MOVQ    start+16(FP), BX
	MOVQ    out+24(FP), DI
	VMOVDQU 0(BX), Y4
	VMOVDQU 32(BX), Y5
	VMOVDQU 64(BX), Y6
	VMOVDQU 96(BX), Y7
	XORQ    CX, CX

pairs:
	VPBROADCASTD (SI)(CX*4), Y8
	DENSE(0, Y4)
	DENSE(32, Y5)
	DENSE(64, Y6)
	DENSE(96, Y7)
	ADDQ $128, AX
	INCQ CX
	CMPQ CX, $const_Width
	JNE  pairs

	VMOVDQU Y4, 0(DI)
	VMOVDQU Y5, 32(DI)
	VMOVDQU Y6, 64(DI)
	VMOVDQU Y7, 96(DI)
	VZEROUPPER
	RET

#define OUTPUT(offset, some) \
	VPMAXSD offset(SI), Y15, some          \
	VPSRLD  $const_hiddenShift, some, some \
	VPMULLD offset(DI), some, some

// func outputVector(hidden, weights *sums) int32
TEXT ·outputVector(SB), NOSPLIT, $0-20
	MOVQ  hidden+0(FP), SI
	MOVQ  weights+8(FP), DI
	VPXOR Y15, Y15, Y15
	OUTPUT(0, Y4)
	OUTPUT(32, Y5)
	OUTPUT(64, Y6)
	OUTPUT(96, Y7)
	VPADDD       Y5, Y4, Y4
	VPADDD       Y7, Y6, Y6
	VPADDD       Y6, Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPADDD       X5, X4, X4
	VPHADDD      X4, X4, X4
	VPHADDD      X4, X4, X4
	VMOVD        X4, AX
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET
