#include "go_asm.h"
#include "textflag.h"

// SUM_UNIT leaves the rectified sum of the rows of the unit at SI in Y0 and Y1.
// R8 holds the rows, and Y15 zero.
#define SUM_UNIT(loop) \
	MOVWQZX Unit_count(SI), CX     \
	VPXOR   Y0, Y0, Y0             \
	VPXOR   Y1, Y1, Y1             \
loop:                              \
	MOVWQZX -2(SI)(CX*2), AX       \
	SHLQ    $6, AX                 \
	VPADDW  (R8)(AX*1), Y0, Y0     \
	VPADDW  32(R8)(AX*1), Y1, Y1   \
	DECQ    CX                     \
	JNZ     loop                   \
	VPMAXSW Y15, Y0, Y0            \
	VPMAXSW Y15, Y1, Y1

// DENSE adds a pair of units, broadcast in Y8, into eight sums.
#define DENSE(offset, sums) \
	VPMADDWD offset(AX), Y8, Y9 \
	VPADDD   Y9, sums, sums

#define OUTPUT(offset, sums) \
	VPMAXSD Y15, sums, sums                   \
	VPSRLD  $const_hiddenShift, sums, sums    \
	VPMULLD (Net_Output+offset)(DI), sums, sums

// func scoreVector(n *Net, in *SeatInputs) int32
TEXT ·scoreVector(SB), NOSPLIT, $128-20
	MOVQ  n+0(FP), DI
	MOVQ  in+8(FP), BX
	LEAQ  Net_Rows(DI), R8
	VPXOR Y15, Y15, Y15

	LEAQ SeatInputs_Whole(BX), SI
	SUM_UNIT(wholeRows)
	VMOVDQU Y0, 64(SP)
	VMOVDQU Y1, 96(SP)

	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	LEAQ  SeatInputs_pawns(BX), SI
	MOVQ  SeatInputs_count(BX), DX
	TESTQ DX, DX
	JZ    pooled

pawns:
	SUM_UNIT(pawnRows)
	VPADDW Y0, Y2, Y2
	VPADDW Y1, Y3, Y3
	ADDQ   $Unit__size, SI
	DECQ   DX
	JNZ    pawns

pooled:
	VMOVDQU Y2, 0(SP)
	VMOVDQU Y3, 32(SP)
	VMOVDQU (Net_Bias+0)(DI), Y4
	VMOVDQU (Net_Bias+32)(DI), Y5
	VMOVDQU (Net_Bias+64)(DI), Y6
	VMOVDQU (Net_Bias+96)(DI), Y7
	LEAQ    Net_Dense(DI), AX
	XORQ    CX, CX

dense:
	VPBROADCASTD (SP)(CX*4), Y8
	DENSE(0, Y4)
	DENSE(32, Y5)
	DENSE(64, Y6)
	DENSE(96, Y7)
	ADDQ $128, AX
	INCQ CX
	CMPQ CX, $const_Width
	JNE  dense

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
