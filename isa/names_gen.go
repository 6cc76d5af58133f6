// Code generated from ptx.peg; DO NOT EDIT.

package isa

// The instructions.
const (
	OpAbs                                Op = "abs"
	OpActivemask                         Op = "activemask"
	OpAdd                                Op = "add"
	OpAddc                               Op = "addc"
	OpAlloca                             Op = "alloca"
	OpAnd                                Op = "and"
	OpApplypriority                      Op = "applypriority"
	OpApplypriorityAsyncBulk             Op = "applypriority.async.bulk"
	OpApplypriorityAsyncBulkTensor       Op = "applypriority.async.bulk.tensor"
	OpAtom                               Op = "atom"
	OpBar                                Op = "bar"
	OpBarWarp                            Op = "bar.warp"
	OpBarrier                            Op = "barrier"
	OpBarrierCluster                     Op = "barrier.cluster"
	OpBfe                                Op = "bfe"
	OpBfi                                Op = "bfi"
	OpBfind                              Op = "bfind"
	OpBmsk                               Op = "bmsk"
	OpBra                                Op = "bra"
	OpBrev                               Op = "brev"
	OpBrkpt                              Op = "brkpt"
	OpBrxIdx                             Op = "brx.idx"
	OpCall                               Op = "call"
	OpClmad                              Op = "clmad"
	OpClusterlaunchcontrolQueryCancel    Op = "clusterlaunchcontrol.query_cancel"
	OpClusterlaunchcontrolTryCancelAsync Op = "clusterlaunchcontrol.try_cancel.async"
	OpClz                                Op = "clz"
	OpCnot                               Op = "cnot"
	OpCopysign                           Op = "copysign"
	OpCos                                Op = "cos"
	OpCpAsync                            Op = "cp.async"
	OpCpAsyncBulk                        Op = "cp.async.bulk"
	OpCpAsyncBulkCommitGroup             Op = "cp.async.bulk.commit_group"
	OpCpAsyncBulkPrefetch                Op = "cp.async.bulk.prefetch"
	OpCpAsyncBulkPrefetchTensor          Op = "cp.async.bulk.prefetch.tensor"
	OpCpAsyncBulkTensor                  Op = "cp.async.bulk.tensor"
	OpCpAsyncBulkWaitGroup               Op = "cp.async.bulk.wait_group"
	OpCpAsyncCommitGroup                 Op = "cp.async.commit_group"
	OpCpAsyncMbarrierArrive              Op = "cp.async.mbarrier.arrive"
	OpCpAsyncWaitAll                     Op = "cp.async.wait_all"
	OpCpAsyncWaitGroup                   Op = "cp.async.wait_group"
	OpCpReduceAsyncBulk                  Op = "cp.reduce.async.bulk"
	OpCpReduceAsyncBulkTensor            Op = "cp.reduce.async.bulk.tensor"
	OpCreatepolicy                       Op = "createpolicy"
	OpCvt                                Op = "cvt"
	OpCvtPack                            Op = "cvt.pack"
	OpCvta                               Op = "cvta"
	OpDiscard                            Op = "discard"
	OpDiv                                Op = "div"
	OpDp2a                               Op = "dp2a"
	OpDp4a                               Op = "dp4a"
	OpElect                              Op = "elect"
	OpEx2                                Op = "ex2"
	OpExit                               Op = "exit"
	OpFabricSubmit                       Op = "fabric.submit"
	OpFabricSubmitCommitGroup            Op = "fabric.submit.commit_group"
	OpFabricTryAtom                      Op = "fabric.try_atom"
	OpFabricTryGet                       Op = "fabric.try_get"
	OpFabricTryGetAsyncTensor            Op = "fabric.try_get.async.tensor"
	OpFabricTryPullred                   Op = "fabric.try_pullred"
	OpFabricTryPut                       Op = "fabric.try_put"
	OpFabricTryPutAsyncTensor            Op = "fabric.try_put.async.tensor"
	OpFabricTryRed                       Op = "fabric.try_red"
	OpFabricTryRedAsyncTensor            Op = "fabric.try_red.async.tensor"
	OpFabricWait                         Op = "fabric.wait"
	OpFence                              Op = "fence"
	OpFenceProxy                         Op = "fence.proxy"
	OpFma                                Op = "fma"
	OpFns                                Op = "fns"
	OpGetctarank                         Op = "getctarank"
	OpGriddepcontrol                     Op = "griddepcontrol"
	OpIsspacep                           Op = "isspacep"
	OpIstypep                            Op = "istypep"
	OpLd                                 Op = "ld"
	OpLdmatrix                           Op = "ldmatrix"
	OpLdu                                Op = "ldu"
	OpLg2                                Op = "lg2"
	OpLop3                               Op = "lop3"
	OpMad                                Op = "mad"
	OpMad24                              Op = "mad24"
	OpMadc                               Op = "madc"
	OpMapa                               Op = "mapa"
	OpMatch                              Op = "match"
	OpMax                                Op = "max"
	OpMbarrierArrive                     Op = "mbarrier.arrive"
	OpMbarrierArriveDrop                 Op = "mbarrier.arrive_drop"
	OpMbarrierCheckLayout                Op = "mbarrier.check_layout"
	OpMbarrierCompleteTx                 Op = "mbarrier.complete_tx"
	OpMbarrierExpectTx                   Op = "mbarrier.expect_tx"
	OpMbarrierInit                       Op = "mbarrier.init"
	OpMbarrierInval                      Op = "mbarrier.inval"
	OpMbarrierPendingCount               Op = "mbarrier.pending_count"
	OpMbarrierTestWait                   Op = "mbarrier.test_wait"
	OpMbarrierTryWait                    Op = "mbarrier.try_wait"
	OpMembar                             Op = "membar"
	OpMin                                Op = "min"
	OpMma                                Op = "mma"
	OpMov                                Op = "mov"
	OpMovmatrix                          Op = "movmatrix"
	OpMul                                Op = "mul"
	OpMul24                              Op = "mul24"
	OpMultimemCpAsyncBulk                Op = "multimem.cp.async.bulk"
	OpMultimemCpReduceAsyncBulk          Op = "multimem.cp.reduce.async.bulk"
	OpMultimemLdReduce                   Op = "multimem.ld_reduce"
	OpMultimemRed                        Op = "multimem.red"
	OpMultimemRedAsync                   Op = "multimem.red.async"
	OpMultimemSt                         Op = "multimem.st"
	OpMultimemStAsync                    Op = "multimem.st.async"
	OpNanosleep                          Op = "nanosleep"
	OpNeg                                Op = "neg"
	OpNot                                Op = "not"
	OpOr                                 Op = "or"
	OpPmevent                            Op = "pmevent"
	OpPopc                               Op = "popc"
	OpPrefetch                           Op = "prefetch"
	OpPrefetchu                          Op = "prefetchu"
	OpPrmt                               Op = "prmt"
	OpRcp                                Op = "rcp"
	OpRed                                Op = "red"
	OpRedAsync                           Op = "red.async"
	OpRedux                              Op = "redux"
	OpRem                                Op = "rem"
	OpRet                                Op = "ret"
	OpRsqrt                              Op = "rsqrt"
	OpSad                                Op = "sad"
	OpSelp                               Op = "selp"
	OpSet                                Op = "set"
	OpSetmaxnreg                         Op = "setmaxnreg"
	OpSetp                               Op = "setp"
	OpShf                                Op = "shf"
	OpShfl                               Op = "shfl"
	OpShl                                Op = "shl"
	OpShr                                Op = "shr"
	OpSin                                Op = "sin"
	OpSlct                               Op = "slct"
	OpSpcompress                         Op = "spcompress"
	OpSpdecompress                       Op = "spdecompress"
	OpSqrt                               Op = "sqrt"
	OpSt                                 Op = "st"
	OpStAsync                            Op = "st.async"
	OpStBulk                             Op = "st.bulk"
	OpStackrestore                       Op = "stackrestore"
	OpStacksave                          Op = "stacksave"
	OpStmatrix                           Op = "stmatrix"
	OpSub                                Op = "sub"
	OpSubc                               Op = "subc"
	OpSuld                               Op = "suld"
	OpSuq                                Op = "suq"
	OpSured                              Op = "sured"
	OpSust                               Op = "sust"
	OpSzext                              Op = "szext"
	OpTanh                               Op = "tanh"
	OpTcgen05Alloc                       Op = "tcgen05.alloc"
	OpTcgen05Commit                      Op = "tcgen05.commit"
	OpTcgen05Cp                          Op = "tcgen05.cp"
	OpTcgen05Dealloc                     Op = "tcgen05.dealloc"
	OpTcgen05FenceAfterThreadSync        Op = "tcgen05.fence::after_thread_sync"
	OpTcgen05FenceBeforeThreadSync       Op = "tcgen05.fence::before_thread_sync"
	OpTcgen05Ld                          Op = "tcgen05.ld"
	OpTcgen05Mma                         Op = "tcgen05.mma"
	OpTcgen05MmaWs                       Op = "tcgen05.mma.ws"
	OpTcgen05RelinquishAllocPermit       Op = "tcgen05.relinquish_alloc_permit"
	OpTcgen05Shift                       Op = "tcgen05.shift"
	OpTcgen05St                          Op = "tcgen05.st"
	OpTcgen05WaitLd                      Op = "tcgen05.wait::ld"
	OpTcgen05WaitSt                      Op = "tcgen05.wait::st"
	OpTensormapCpFenceproxy              Op = "tensormap.cp_fenceproxy"
	OpTensormapQueryAllocClassLarge      Op = "tensormap.query.alloc_class_large"
	OpTensormapReplace                   Op = "tensormap.replace"
	OpTestp                              Op = "testp"
	OpTex                                Op = "tex"
	OpTld4                               Op = "tld4"
	OpTraceMark                          Op = "trace.mark"
	OpTrap                               Op = "trap"
	OpTxq                                Op = "txq"
	OpVabsdiff                           Op = "vabsdiff"
	OpVabsdiff2                          Op = "vabsdiff2"
	OpVabsdiff4                          Op = "vabsdiff4"
	OpVadd                               Op = "vadd"
	OpVadd2                              Op = "vadd2"
	OpVadd4                              Op = "vadd4"
	OpVavrg2                             Op = "vavrg2"
	OpVavrg4                             Op = "vavrg4"
	OpVmad                               Op = "vmad"
	OpVmax                               Op = "vmax"
	OpVmax2                              Op = "vmax2"
	OpVmax4                              Op = "vmax4"
	OpVmin                               Op = "vmin"
	OpVmin2                              Op = "vmin2"
	OpVmin4                              Op = "vmin4"
	OpVote                               Op = "vote"
	OpVset                               Op = "vset"
	OpVset2                              Op = "vset2"
	OpVset4                              Op = "vset4"
	OpVshl                               Op = "vshl"
	OpVshr                               Op = "vshr"
	OpVsub                               Op = "vsub"
	OpVsub2                              Op = "vsub2"
	OpVsub4                              Op = "vsub4"
	OpWgmmaCommitGroup                   Op = "wgmma.commit_group"
	OpWgmmaFence                         Op = "wgmma.fence"
	OpWgmmaMmaAsync                      Op = "wgmma.mma_async"
	OpWgmmaWaitGroup                     Op = "wgmma.wait_group"
	OpWmmaLoad                           Op = "wmma.load"
	OpWmmaMma                            Op = "wmma.mma"
	OpWmmaStore                          Op = "wmma.store"
	OpXor                                Op = "xor"
)

// The forms, named after their rules.
const (
	_ Form = iota
	FormAdd
	FormAddSat
	FormAddPacked
	FormSub
	FormSubSat
	FormSubPacked
	FormMul
	FormMulWide
	FormMad
	FormMadWide
	FormMadSat
	FormClmad
	FormMul24
	FormMad24
	FormMad24Sat
	FormSad
	FormDiv
	FormRem
	FormAbs
	FormNeg
	FormNegPacked
	FormMin
	FormMinRelu
	FormMinPacked
	FormMax
	FormMaxRelu
	FormMaxPacked
	FormPopc
	FormClz
	FormBfind
	FormFns
	FormBrev
	FormBfe
	FormBfi
	FormSzext
	FormBmsk
	FormDp4a
	FormDp2a
	FormAddCarryOut
	FormAddc
	FormSubCarryOut
	FormSubc
	FormMadCarryOut
	FormMadc
	FormAddF32
	FormAddF32x2
	FormAddF64
	FormSubF32
	FormSubF32x2
	FormSubF64
	FormMulF32
	FormMulF32x2
	FormMulF64
	FormFmaF32
	FormFmaF32x2
	FormFmaF64
	FormMadF32
	FormMadF64
	FormDivF32
	FormDivF64
	FormRcpF32
	FormRcpF64
	FormSqrtF32
	FormSqrtF64
	FormAbsF32
	FormAbsF64
	FormNegF32
	FormNegF64
	FormMinF32
	FormMinOfThree
	FormMinF64
	FormMaxF32
	FormMaxOfThree
	FormMaxF64
	FormDivApprox
	FormDivFull
	FormRcpApprox
	FormRcpApproxF64
	FormSqrtApprox
	FormRsqrt
	FormSin
	FormCos
	FormLg2
	FormEx2
	FormTanh
	FormTestp
	FormCopysign
	FormAddF16
	FormAddBf16
	FormSubF16
	FormSubBf16
	FormMulF16
	FormMulBf16
	FormFmaF16
	FormFmaBf16
	FormNegF16
	FormNegBf16
	FormAbsF16
	FormAbsBf16
	FormMinF16
	FormMinBf16
	FormMaxF16
	FormMaxBf16
	FormTanhHalf
	FormEx2F16
	FormEx2Bf16
	FormAddMixed
	FormSubMixed
	FormFmaMixed
	FormAddWidening
	FormSubWidening
	FormFmaWidening
	FormAddNarrowing
	FormSubNarrowing
	FormMulNarrowing
	FormMulMixed
	FormAddQuad
	FormSubQuad
	FormMulQuad
	FormFmaQuad
	FormMadLegacy
	FormDivLegacy
	FormRcpLegacy
	FormSqrtLegacy
	FormRsqrtLegacy
	FormSinLegacy
	FormCosLegacy
	FormLg2Legacy
	FormEx2Legacy
	FormSetp
	FormSetpF16
	FormSetpBf16
	FormSet
	FormSetF16
	FormSetF16x2
	FormSetBf16
	FormSetBf16x2
	FormSetPacked
	FormSelp
	FormSlct
	FormSlctF32
	FormAnd
	FormAndPred
	FormOr
	FormOrPred
	FormXor
	FormXorPred
	FormNotBits
	FormNotPred
	FormCnot
	FormLop3
	FormLop3Pred
	FormShf
	FormShl
	FormShr
	FormMov
	FormMovPred
	FormMovPack
	FormMovUnpack
	FormMovVector
	FormShflSync
	FormShfl
	FormPrmt
	FormCvtInt
	FormCvtFromInt
	FormCvtToInt
	FormCvtToHalf
	FormCvtFloat
	FormCvtToHalfPair
	FormCvtToHalfPairRandom
	FormCvtToTf32Away
	FormCvtToTf32
	FormCvtF32ToMini
	FormCvtHalfToMini
	FormCvtMiniToF16
	FormCvtMiniToBf16
	FormCvtToMiniQuad
	FormCvtF32ToUe8m0
	FormCvtBf16ToUe8m0
	FormCvtUe8m0ToBf16
	FormCvtF32ToS2f6
	FormCvtBf16ToS2f6
	FormCvtS2f6ToBf16
	FormCvtF32ToUe5m3
	FormCvtHalfToUe5m3
	FormCvtUe5m3ToF16
	FormCvtUe5m3ToBf16
	FormCvtPack
	FormCvtPackInto
	FormVadd
	FormVaddCombine
	FormVsub
	FormVsubCombine
	FormVabsdiff
	FormVabsdiffCombine
	FormVmin
	FormVminCombine
	FormVmax
	FormVmaxCombine
	FormVshl
	FormVshlCombine
	FormVshr
	FormVshrCombine
	FormVmad
	FormVmadPlusOne
	FormVset
	FormVsetCombine
	FormVadd2
	FormVsub2
	FormVavrg2
	FormVabsdiff2
	FormVmin2
	FormVmax2
	FormVset2
	FormVadd4
	FormVsub4
	FormVavrg4
	FormVabsdiff4
	FormVmin4
	FormVmax4
	FormVset4
	FormLd
	FormLdNonCoherent
	FormLdVolatile
	FormLdOrdered
	FormLdMmio
	FormLdReadOnly
	FormSt
	FormStVolatile
	FormStOrdered
	FormStMmio
	FormLdu
	FormStAsync
	FormStAsyncRelease
	FormStBulk
	FormCvtaTo
	FormCvta
	FormIsspacep
	FormMapa
	FormGetctarank
	FormBarSync
	FormBarArrive
	FormBarCount
	FormBarVote
	FormBarrierSync
	FormBarrierArrive
	FormBarrierCount
	FormBarrierVote
	FormBarWarp
	FormBarrierClusterArrive
	FormBarrierClusterWait
	FormMembar
	FormMembarProxy
	FormMembarAsync
	FormFence
	FormFenceMbarrierInit
	FormFenceRestricted
	FormFenceAliasReads
	FormFenceAsync
	FormFenceTensormapRelease
	FormFenceTensormapAcquire
	FormFenceAsyncRestricted
	FormFenceAsyncReads
	FormFenceAlias
	FormFenceAliasOrdered
	FormFenceFabric
	FormAtom
	FormAtomCas
	FormAtomExch
	FormAtomNoFtz
	FormAtomVectorF32
	FormAtomVectorHalf
	FormRed
	FormRedNoFtz
	FormRedVectorF32
	FormRedVectorHalf
	FormRedAsync
	FormRedAsyncGlobal
	FormVote
	FormVoteBallot
	FormActivemask
	FormMatchAny
	FormMatchAll
	FormRedux
	FormReduxBits
	FormReduxF32
	FormElect
	FormCpAsync
	FormCpAsyncCommitGroup
	FormCpAsyncWaitGroup
	FormCpAsyncWaitAll
	FormCpAsyncMbarrierArrive
	FormMbarrierTryParity
	FormMbarrierTry
	FormMbarrierTestParity
	FormMbarrierTest
	FormMbarrierArriveExpectTx
	FormMbarrierArrive
	FormMbarrierArriveNoComplete
	FormMbarrierDropExpectTx
	FormMbarrierDrop
	FormMbarrierDropNoComplete
	FormMbarrierExpectTx
	FormMbarrierCompleteTx
	FormMbarrierInit
	FormMbarrierInval
	FormMbarrierPendingCount
	FormMbarrierCheckLayout
	FormCpAsyncBulkToCluster
	FormCpAsyncBulkToCta
	FormCpAsyncBulkToGlobal
	FormCpAsyncBulkToPeer
	FormCpReduceAsyncBulkToGlobal
	FormCpReduceAsyncBulkToPeer
	FormMultimemCpAsyncBulk
	FormMultimemCpReduceAsyncBulk
	FormCpAsyncBulkPrefetch
	FormCpAsyncBulkCommitGroup
	FormCpAsyncBulkWaitGroup
	FormCpAsyncTensorToCluster
	FormCpAsyncTensorToCta
	FormCpAsyncTensorToGlobal
	FormCpReduceAsyncBulkTensor
	FormCpAsyncBulkPrefetchTensor
	FormApplypriorityTensor
	FormTensormapReplace
	FormTensormapReplaceAt
	FormTensormapReplaceKind
	FormTensormapReplaceClass
	FormTensormapQueryLarge
	FormTensormapCpFenceproxy
	FormCreatepolicyFractional
	FormCreatepolicyRange
	FormCreatepolicyFabric
	FormCreatepolicyCvt
	FormPrefetchLine
	FormPrefetchTensormap
	FormPrefetchPriority
	FormPrefetchSector
	FormPrefetchu
	FormApplypriority
	FormApplypriorityBulk
	FormDiscard
	FormMultimemLdReduceInt
	FormMultimemLdReduceFloat
	FormMultimemStInt
	FormMultimemStFloat
	FormMultimemRedInt
	FormMultimemRedFloat
	FormMultimemStAsync
	FormMultimemRedAsync
	FormGriddepcontrol
	FormTryCancel
	FormQueryCanceled
	FormQueryFirstCta
	FormQueryFirstCtaAxis
	FormBra
	FormBrxIdx
	FormCall
	FormCallIndirect
	FormRet
	FormExit
	FormStacksave
	FormStackrestore
	FormAlloca
	FormTrap
	FormBrkpt
	FormNanosleep
	FormPmevent
	FormTraceMark
	FormSetmaxnreg
	FormTex
	FormTexLevel
	FormTexGrad
	FormTld4
	FormTxq
	FormTxqSampler
	FormTxqLevel
	FormIstypep
	FormSuld
	FormSustUnformatted
	FormSustFormatted
	FormSustArray
	FormSuredAdd
	FormSuredMinMax
	FormSuredBits
	FormSuredSample
	FormSuq
	FormMmaF16
	FormMmaBf16
	FormMmaTf32
	FormMmaInt8
	FormMmaF8
	FormMmaF64
	FormMmaF64Large
	FormMmaF16Quad
	FormMmaInt4
	FormMmaB1
	FormMmaF8F6F4
	FormMmaMxf8f6f4
	FormMmaMxf4
	FormMmaMxf4nvf4
	FormMmaSpF16
	FormMmaSpBf16
	FormMmaSpTf32
	FormMmaSpInt8
	FormMmaSpInt4
	FormMmaSpF8
	FormMmaSpF8F6F4
	FormMmaSpMxf8f6f4
	FormMmaSpMxf4
	FormMmaSpMxf4nvf4
	FormLdmatrix
	FormLdmatrixB8
	FormLdmatrixUnpack
	FormLdmatrixUnpackTrans
	FormLdmatrixS4
	FormStmatrix
	FormStmatrixB8
	FormMovmatrix
	FormWgmmaHalf
	FormWgmmaHalfRegs
	FormWgmmaTf32
	FormWgmmaF8
	FormWgmmaInt8
	FormWgmmaB1
	FormWgmmaSpHalf
	FormWgmmaSpHalfRegs
	FormWgmmaSpTf32
	FormWgmmaSpF8
	FormWgmmaSpInt8
	FormWgmmaFence
	FormWgmmaCommitGroup
	FormWgmmaWaitGroup
	FormTcgen05Mma
	FormTcgen05MmaScaled
	FormTcgen05MmaLut
	FormTcgen05MmaScaledLut
	FormTcgen05MmaWs
	FormTcgen05Ld
	FormTcgen05LdSplit
	FormTcgen05LdRed
	FormTcgen05LdRedSplit
	FormTcgen05LdCompress
	FormTcgen05LdRedCompress
	FormTcgen05St
	FormTcgen05StSplit
	FormTcgen05Cp
	FormTcgen05CpUnpack
	FormTcgen05Shift
	FormTcgen05Commit
	FormTcgen05WaitLd
	FormTcgen05WaitSt
	FormTcgen05FenceBefore
	FormTcgen05FenceAfter
	FormTcgen05Alloc
	FormTcgen05Dealloc
	FormTcgen05Relinquish
	FormWmmaLoad
	FormWmmaLoadAcc
	FormWmmaLoadTf32
	FormWmmaLoadAccTf32
	FormWmmaLoadF64
	FormWmmaLoadInt4
	FormWmmaLoadB1
	FormWmmaLoadAccSubByte
	FormWmmaStore
	FormWmmaStoreTf32
	FormWmmaStoreF64
	FormWmmaStoreSubByte
	FormWmmaMmaF16
	FormWmmaMmaBf16
	FormWmmaMmaTf32
	FormWmmaMmaF64
	FormWmmaMmaInt8
	FormWmmaMmaInt4
	FormWmmaMmaB1
	FormSpcompress
	FormSpdecompress
	FormFabricTryGet
	FormFabricTryPut
	FormFabricTryPutMasked
	FormFabricTryRed
	FormFabricTryPullred
	FormFabricTryAtom
	FormFabricTryGetTensor
	FormFabricTryPutTensor
	FormFabricTryRedTensor
	FormFabricSubmit
	FormFabricCommitGroup
	FormFabricWait
	FormFabricWaitGroup
)

// The types.
const (
	B1         Type = ".b1"
	B128       Type = ".b128"
	B16        Type = ".b16"
	B2         Type = ".b2"
	B32        Type = ".b32"
	B4         Type = ".b4"
	B4x16P64   Type = ".b4x16_p64"
	B64        Type = ".b64"
	B6x16P32   Type = ".b6x16_p32"
	B8         Type = ".b8"
	B8x16      Type = ".b8x16"
	Bf16       Type = ".bf16"
	Bf16x2     Type = ".bf16x2"
	E2m1       Type = ".e2m1"
	E2m1p4x4   Type = ".e2m1p4x4"
	E2m1x2     Type = ".e2m1x2"
	E2m1x4     Type = ".e2m1x4"
	E2m3       Type = ".e2m3"
	E2m3x2     Type = ".e2m3x2"
	E2m3x4     Type = ".e2m3x4"
	E3m2       Type = ".e3m2"
	E3m2x2     Type = ".e3m2x2"
	E3m2x4     Type = ".e3m2x4"
	E4m3       Type = ".e4m3"
	E4m3x2     Type = ".e4m3x2"
	E4m3x4     Type = ".e4m3x4"
	E5m2       Type = ".e5m2"
	E5m2x2     Type = ".e5m2x2"
	E5m2x4     Type = ".e5m2x4"
	F16        Type = ".f16"
	F16x2      Type = ".f16x2"
	F32        Type = ".f32"
	F32x2      Type = ".f32x2"
	F64        Type = ".f64"
	Pred       Type = ".pred"
	S16        Type = ".s16"
	S16x2      Type = ".s16x2"
	S2         Type = ".s2"
	S2f6x2     Type = ".s2f6x2"
	S32        Type = ".s32"
	S4         Type = ".s4"
	S64        Type = ".s64"
	S8         Type = ".s8"
	S8x4       Type = ".s8x4"
	Samplerref Type = ".samplerref"
	Surfref    Type = ".surfref"
	Texref     Type = ".texref"
	Tf32       Type = ".tf32"
	U16        Type = ".u16"
	U16x2      Type = ".u16x2"
	U2         Type = ".u2"
	U32        Type = ".u32"
	U4         Type = ".u4"
	U64        Type = ".u64"
	U8         Type = ".u8"
	U8x4       Type = ".u8x4"
	Ue4m3      Type = ".ue4m3"
	Ue5m3x2    Type = ".ue5m3x2"
	Ue8m0      Type = ".ue8m0"
	Ue8m0x2    Type = ".ue8m0x2"
	Ue8m0x4    Type = ".ue8m0x4"
)

// The state spaces.
const (
	Const         Space = ".const"
	Const0        Space = ".const[0]"
	Const10       Space = ".const[10]"
	Const1        Space = ".const[1]"
	Const2        Space = ".const[2]"
	Const3        Space = ".const[3]"
	Const4        Space = ".const[4]"
	Const5        Space = ".const[5]"
	Const6        Space = ".const[6]"
	Const7        Space = ".const[7]"
	Const8        Space = ".const[8]"
	Const9        Space = ".const[9]"
	Global        Space = ".global"
	Local         Space = ".local"
	Param         Space = ".param"
	ParamEntry    Space = ".param::entry"
	ParamFunc     Space = ".param::func"
	Reg           Space = ".reg"
	Shared        Space = ".shared"
	SharedCluster Space = ".shared::cluster"
	SharedCta     Space = ".shared::cta"
	Tex           Space = ".tex"
)

// The other modifiers.
const (
	Mod128x128b                              Modifier = ".128x128b"
	Mod128x256b                              Modifier = ".128x256b"
	Mod16x128b                               Modifier = ".16x128b"
	Mod16x256b                               Modifier = ".16x256b"
	Mod16x32bx2                              Modifier = ".16x32bx2"
	Mod16x64b                                Modifier = ".16x64b"
	Mod1d                                    Modifier = ".1d"
	Mod2d                                    Modifier = ".2d"
	Mod2dms                                  Modifier = ".2dms"
	Mod2pi                                   Modifier = ".2pi"
	Mod32x128b                               Modifier = ".32x128b"
	Mod32x32b                                Modifier = ".32x32b"
	Mod3d                                    Modifier = ".3d"
	Mod4d                                    Modifier = ".4d"
	Mod4x256b                                Modifier = ".4x256b"
	Mod5d                                    Modifier = ".5d"
	Mod64x128b                               Modifier = ".64x128b"
	L1                                       Modifier = ".L1"
	L132B                                    Modifier = ".L1::32B"
	L1EvictFirst                             Modifier = ".L1::evict_first"
	L1EvictLast                              Modifier = ".L1::evict_last"
	L1EvictNormal                            Modifier = ".L1::evict_normal"
	L1EvictUnchanged                         Modifier = ".L1::evict_unchanged"
	L1NoAllocate                             Modifier = ".L1::no_allocate"
	L2                                       Modifier = ".L2"
	L2128B                                   Modifier = ".L2::128B"
	L2256B                                   Modifier = ".L2::256B"
	L264B                                    Modifier = ".L2::64B"
	L2CacheHint                              Modifier = ".L2::cache_hint"
	L2EvictFirst                             Modifier = ".L2::evict_first"
	L2EvictLast                              Modifier = ".L2::evict_last"
	L2EvictNormal                            Modifier = ".L2::evict_normal"
	L2EvictUnchanged                         Modifier = ".L2::evict_unchanged"
	NaN                                      Modifier = ".NaN"
	A                                        Modifier = ".a"
	A1d                                      Modifier = ".a1d"
	A2d                                      Modifier = ".a2d"
	A2dms                                    Modifier = ".a2dms"
	Abs                                      Modifier = ".abs"
	AccF16                                   Modifier = ".acc::f16"
	AccF32                                   Modifier = ".acc::f32"
	AcqRel                                   Modifier = ".acq_rel"
	Acquire                                  Modifier = ".acquire"
	Acube                                    Modifier = ".acube"
	Add                                      Modifier = ".add"
	AddrMode0                                Modifier = ".addr_mode_0"
	AddrMode1                                Modifier = ".addr_mode_1"
	AddrMode2                                Modifier = ".addr_mode_2"
	Alias                                    Modifier = ".alias"
	Aligned                                  Modifier = ".aligned"
	All                                      Modifier = ".all"
	AllocLarge                               Modifier = ".alloc_large"
	AllocSame                                Modifier = ".alloc_same"
	AllocSmall                               Modifier = ".alloc_small"
	And                                      Modifier = ".and"
	Any                                      Modifier = ".any"
	Approx                                   Modifier = ".approx"
	ArraySize                                Modifier = ".array_size"
	Arrive                                   Modifier = ".arrive"
	Ashift                                   Modifier = ".ashift"
	Async                                    Modifier = ".async"
	AsyncGeneric                             Modifier = ".async::generic"
	B                                        Modifier = ".b"
	B1024                                    Modifier = ".b1024"
	B4e                                      Modifier = ".b4e"
	Ballot                                   Modifier = ".ballot"
	Base                                     Modifier = ".base"
	Bfly                                     Modifier = ".bfly"
	Block16                                  Modifier = ".block16"
	Block32                                  Modifier = ".block32"
	BlockScale                               Modifier = ".block_scale"
	BoxDim                                   Modifier = ".box_dim"
	BulkGroup                                Modifier = ".bulk_group"
	C                                        Modifier = ".c"
	Ca                                       Modifier = ".ca"
	Cas                                      Modifier = ".cas"
	Cc                                       Modifier = ".cc"
	Cg                                       Modifier = ".cg"
	ChannelDataType                          Modifier = ".channel_data_type"
	ChannelOrder                             Modifier = ".channel_order"
	Clamp                                    Modifier = ".clamp"
	Cluster                                  Modifier = ".cluster"
	Col                                      Modifier = ".col"
	CollectorADiscard                        Modifier = ".collector::a::discard"
	CollectorAFill                           Modifier = ".collector::a::fill"
	CollectorALastuse                        Modifier = ".collector::a::lastuse"
	CollectorAUse                            Modifier = ".collector::a::use"
	CollectorB0Discard                       Modifier = ".collector::b0::discard"
	CollectorB0Fill                          Modifier = ".collector::b0::fill"
	CollectorB0Lastuse                       Modifier = ".collector::b0::lastuse"
	CollectorB0Use                           Modifier = ".collector::b0::use"
	CollectorB1Discard                       Modifier = ".collector::b1::discard"
	CollectorB1Fill                          Modifier = ".collector::b1::fill"
	CollectorB1Lastuse                       Modifier = ".collector::b1::lastuse"
	CollectorB1Use                           Modifier = ".collector::b1::use"
	CollectorB2Discard                       Modifier = ".collector::b2::discard"
	CollectorB2Fill                          Modifier = ".collector::b2::fill"
	CollectorB2Lastuse                       Modifier = ".collector::b2::lastuse"
	CollectorB2Use                           Modifier = ".collector::b2::use"
	CollectorB3Discard                       Modifier = ".collector::b3::discard"
	CollectorB3Fill                          Modifier = ".collector::b3::fill"
	CollectorB3Lastuse                       Modifier = ".collector::b3::lastuse"
	CollectorB3Use                           Modifier = ".collector::b3::use"
	CollectorBDiscard                        Modifier = ".collector::b::discard"
	CollectorBFill                           Modifier = ".collector::b::fill"
	CollectorBLastuse                        Modifier = ".collector::b::lastuse"
	CollectorBUse                            Modifier = ".collector::b::use"
	Cond                                     Modifier = ".cond"
	CountedBytes                             Modifier = ".counted::bytes"
	CpMask                                   Modifier = ".cp_mask"
	Cs                                       Modifier = ".cs"
	Cta                                      Modifier = ".cta"
	CtaGroup1                                Modifier = ".cta_group::1"
	CtaGroup2                                Modifier = ".cta_group::2"
	Cube                                     Modifier = ".cube"
	Cv                                       Modifier = ".cv"
	Cvt                                      Modifier = ".cvt"
	D                                        Modifier = ".d"
	Dec                                      Modifier = ".dec"
	DecompressLutB                           Modifier = ".decompress::lut::b"
	Depth                                    Modifier = ".depth"
	Down                                     Modifier = ".down"
	Ecl                                      Modifier = ".ecl"
	Ecr                                      Modifier = ".ecr"
	ElementStride                            Modifier = ".element_stride"
	Elemtype                                 Modifier = ".elemtype"
	Eq                                       Modifier = ".eq"
	Equ                                      Modifier = ".equ"
	Exch                                     Modifier = ".exch"
	Exclusive                                Modifier = ".exclusive"
	ExpectTx                                 Modifier = ".expect_tx"
	F4e                                      Modifier = ".f4e"
	Fabric                                   Modifier = ".fabric"
	FabricFabric                             Modifier = ".fabric::fabric"
	FabricGeneric                            Modifier = ".fabric::generic"
	FillMode                                 Modifier = ".fill_mode"
	FilterMode                               Modifier = ".filter_mode"
	Finite                                   Modifier = ".finite"
	ForceUnnormalizedCoords                  Modifier = ".force_unnormalized_coords"
	Fractional                               Modifier = ".fractional"
	Ftz                                      Modifier = ".ftz"
	Full                                     Modifier = ".full"
	G                                        Modifier = ".g"
	Ge                                       Modifier = ".ge"
	GenericFabric                            Modifier = ".generic::fabric"
	GetFirstCtaid                            Modifier = ".get_first_ctaid"
	GetFirstCtaidX                           Modifier = ".get_first_ctaid::x"
	GetFirstCtaidY                           Modifier = ".get_first_ctaid::y"
	GetFirstCtaidZ                           Modifier = ".get_first_ctaid::z"
	Geu                                      Modifier = ".geu"
	Gl                                       Modifier = ".gl"
	GlobalAddress                            Modifier = ".global_address"
	GlobalDim                                Modifier = ".global_dim"
	GlobalStride                             Modifier = ".global_stride"
	Gpu                                      Modifier = ".gpu"
	Grad                                     Modifier = ".grad"
	Gt                                       Modifier = ".gt"
	Gtu                                      Modifier = ".gtu"
	Height                                   Modifier = ".height"
	Hi                                       Modifier = ".hi"
	Hs                                       Modifier = ".hs"
	Idx                                      Modifier = ".idx"
	IgnoreOob                                Modifier = ".ignore_oob"
	Im2col                                   Modifier = ".im2col"
	Im2colW                                  Modifier = ".im2col::w"
	Im2colW128                               Modifier = ".im2col::w::128"
	Im2colNoOffs                             Modifier = ".im2col_no_offs"
	Im2colNoOffsW                            Modifier = ".im2col_no_offs::w"
	Inc                                      Modifier = ".inc"
	Infinite                                 Modifier = ".infinite"
	InterleaveLayout                         Modifier = ".interleave_layout"
	IsCanceled                               Modifier = ".is_canceled"
	KindF16                                  Modifier = ".kind::f16"
	KindF8f6f4                               Modifier = ".kind::f8f6f4"
	KindI8                                   Modifier = ".kind::i8"
	KindMxf4                                 Modifier = ".kind::mxf4"
	KindMxf4nvf4                             Modifier = ".kind::mxf4nvf4"
	KindMxf8f6f4                             Modifier = ".kind::mxf8f6f4"
	KindTf32                                 Modifier = ".kind::tf32"
	KindTi16                                 Modifier = ".kind::ti16"
	L                                        Modifier = ".l"
	LaunchDependents                         Modifier = ".launch_dependents"
	LayoutV0                                 Modifier = ".layout::v0"
	LayoutV1                                 Modifier = ".layout::v1"
	Le                                       Modifier = ".le"
	Leu                                      Modifier = ".leu"
	Level                                    Modifier = ".level"
	Lo                                       Modifier = ".lo"
	Ls                                       Modifier = ".ls"
	Lt                                       Modifier = ".lt"
	Ltu                                      Modifier = ".ltu"
	Lu                                       Modifier = ".lu"
	M16n16                                   Modifier = ".m16n16"
	M16n16k16                                Modifier = ".m16n16k16"
	M16n16k8                                 Modifier = ".m16n16k8"
	M16n8                                    Modifier = ".m16n8"
	M16n8k128                                Modifier = ".m16n8k128"
	M16n8k16                                 Modifier = ".m16n8k16"
	M16n8k256                                Modifier = ".m16n8k256"
	M16n8k32                                 Modifier = ".m16n8k32"
	M16n8k4                                  Modifier = ".m16n8k4"
	M16n8k64                                 Modifier = ".m16n8k64"
	M16n8k8                                  Modifier = ".m16n8k8"
	M32n8k16                                 Modifier = ".m32n8k16"
	M64n104k16                               Modifier = ".m64n104k16"
	M64n104k32                               Modifier = ".m64n104k32"
	M64n104k64                               Modifier = ".m64n104k64"
	M64n104k8                                Modifier = ".m64n104k8"
	M64n112k16                               Modifier = ".m64n112k16"
	M64n112k256                              Modifier = ".m64n112k256"
	M64n112k32                               Modifier = ".m64n112k32"
	M64n112k64                               Modifier = ".m64n112k64"
	M64n112k8                                Modifier = ".m64n112k8"
	M64n120k16                               Modifier = ".m64n120k16"
	M64n120k32                               Modifier = ".m64n120k32"
	M64n120k64                               Modifier = ".m64n120k64"
	M64n120k8                                Modifier = ".m64n120k8"
	M64n128k16                               Modifier = ".m64n128k16"
	M64n128k256                              Modifier = ".m64n128k256"
	M64n128k32                               Modifier = ".m64n128k32"
	M64n128k64                               Modifier = ".m64n128k64"
	M64n128k8                                Modifier = ".m64n128k8"
	M64n136k16                               Modifier = ".m64n136k16"
	M64n136k32                               Modifier = ".m64n136k32"
	M64n136k64                               Modifier = ".m64n136k64"
	M64n136k8                                Modifier = ".m64n136k8"
	M64n144k16                               Modifier = ".m64n144k16"
	M64n144k256                              Modifier = ".m64n144k256"
	M64n144k32                               Modifier = ".m64n144k32"
	M64n144k64                               Modifier = ".m64n144k64"
	M64n144k8                                Modifier = ".m64n144k8"
	M64n152k16                               Modifier = ".m64n152k16"
	M64n152k32                               Modifier = ".m64n152k32"
	M64n152k64                               Modifier = ".m64n152k64"
	M64n152k8                                Modifier = ".m64n152k8"
	M64n160k16                               Modifier = ".m64n160k16"
	M64n160k256                              Modifier = ".m64n160k256"
	M64n160k32                               Modifier = ".m64n160k32"
	M64n160k64                               Modifier = ".m64n160k64"
	M64n160k8                                Modifier = ".m64n160k8"
	M64n168k16                               Modifier = ".m64n168k16"
	M64n168k32                               Modifier = ".m64n168k32"
	M64n168k64                               Modifier = ".m64n168k64"
	M64n168k8                                Modifier = ".m64n168k8"
	M64n16k16                                Modifier = ".m64n16k16"
	M64n16k256                               Modifier = ".m64n16k256"
	M64n16k32                                Modifier = ".m64n16k32"
	M64n16k64                                Modifier = ".m64n16k64"
	M64n16k8                                 Modifier = ".m64n16k8"
	M64n176k16                               Modifier = ".m64n176k16"
	M64n176k256                              Modifier = ".m64n176k256"
	M64n176k32                               Modifier = ".m64n176k32"
	M64n176k64                               Modifier = ".m64n176k64"
	M64n176k8                                Modifier = ".m64n176k8"
	M64n184k16                               Modifier = ".m64n184k16"
	M64n184k32                               Modifier = ".m64n184k32"
	M64n184k64                               Modifier = ".m64n184k64"
	M64n184k8                                Modifier = ".m64n184k8"
	M64n192k16                               Modifier = ".m64n192k16"
	M64n192k256                              Modifier = ".m64n192k256"
	M64n192k32                               Modifier = ".m64n192k32"
	M64n192k64                               Modifier = ".m64n192k64"
	M64n192k8                                Modifier = ".m64n192k8"
	M64n200k16                               Modifier = ".m64n200k16"
	M64n200k32                               Modifier = ".m64n200k32"
	M64n200k64                               Modifier = ".m64n200k64"
	M64n200k8                                Modifier = ".m64n200k8"
	M64n208k16                               Modifier = ".m64n208k16"
	M64n208k256                              Modifier = ".m64n208k256"
	M64n208k32                               Modifier = ".m64n208k32"
	M64n208k64                               Modifier = ".m64n208k64"
	M64n208k8                                Modifier = ".m64n208k8"
	M64n216k16                               Modifier = ".m64n216k16"
	M64n216k32                               Modifier = ".m64n216k32"
	M64n216k64                               Modifier = ".m64n216k64"
	M64n216k8                                Modifier = ".m64n216k8"
	M64n224k16                               Modifier = ".m64n224k16"
	M64n224k256                              Modifier = ".m64n224k256"
	M64n224k32                               Modifier = ".m64n224k32"
	M64n224k64                               Modifier = ".m64n224k64"
	M64n224k8                                Modifier = ".m64n224k8"
	M64n232k16                               Modifier = ".m64n232k16"
	M64n232k32                               Modifier = ".m64n232k32"
	M64n232k64                               Modifier = ".m64n232k64"
	M64n232k8                                Modifier = ".m64n232k8"
	M64n240k16                               Modifier = ".m64n240k16"
	M64n240k256                              Modifier = ".m64n240k256"
	M64n240k32                               Modifier = ".m64n240k32"
	M64n240k64                               Modifier = ".m64n240k64"
	M64n240k8                                Modifier = ".m64n240k8"
	M64n248k16                               Modifier = ".m64n248k16"
	M64n248k32                               Modifier = ".m64n248k32"
	M64n248k64                               Modifier = ".m64n248k64"
	M64n248k8                                Modifier = ".m64n248k8"
	M64n24k16                                Modifier = ".m64n24k16"
	M64n24k256                               Modifier = ".m64n24k256"
	M64n24k32                                Modifier = ".m64n24k32"
	M64n24k64                                Modifier = ".m64n24k64"
	M64n24k8                                 Modifier = ".m64n24k8"
	M64n256k16                               Modifier = ".m64n256k16"
	M64n256k256                              Modifier = ".m64n256k256"
	M64n256k32                               Modifier = ".m64n256k32"
	M64n256k64                               Modifier = ".m64n256k64"
	M64n256k8                                Modifier = ".m64n256k8"
	M64n32k16                                Modifier = ".m64n32k16"
	M64n32k256                               Modifier = ".m64n32k256"
	M64n32k32                                Modifier = ".m64n32k32"
	M64n32k64                                Modifier = ".m64n32k64"
	M64n32k8                                 Modifier = ".m64n32k8"
	M64n40k16                                Modifier = ".m64n40k16"
	M64n40k32                                Modifier = ".m64n40k32"
	M64n40k64                                Modifier = ".m64n40k64"
	M64n40k8                                 Modifier = ".m64n40k8"
	M64n48k16                                Modifier = ".m64n48k16"
	M64n48k256                               Modifier = ".m64n48k256"
	M64n48k32                                Modifier = ".m64n48k32"
	M64n48k64                                Modifier = ".m64n48k64"
	M64n48k8                                 Modifier = ".m64n48k8"
	M64n56k16                                Modifier = ".m64n56k16"
	M64n56k32                                Modifier = ".m64n56k32"
	M64n56k64                                Modifier = ".m64n56k64"
	M64n56k8                                 Modifier = ".m64n56k8"
	M64n64k16                                Modifier = ".m64n64k16"
	M64n64k256                               Modifier = ".m64n64k256"
	M64n64k32                                Modifier = ".m64n64k32"
	M64n64k64                                Modifier = ".m64n64k64"
	M64n64k8                                 Modifier = ".m64n64k8"
	M64n72k16                                Modifier = ".m64n72k16"
	M64n72k32                                Modifier = ".m64n72k32"
	M64n72k64                                Modifier = ".m64n72k64"
	M64n72k8                                 Modifier = ".m64n72k8"
	M64n80k16                                Modifier = ".m64n80k16"
	M64n80k256                               Modifier = ".m64n80k256"
	M64n80k32                                Modifier = ".m64n80k32"
	M64n80k64                                Modifier = ".m64n80k64"
	M64n80k8                                 Modifier = ".m64n80k8"
	M64n88k16                                Modifier = ".m64n88k16"
	M64n88k32                                Modifier = ".m64n88k32"
	M64n88k64                                Modifier = ".m64n88k64"
	M64n88k8                                 Modifier = ".m64n88k8"
	M64n8k16                                 Modifier = ".m64n8k16"
	M64n8k256                                Modifier = ".m64n8k256"
	M64n8k32                                 Modifier = ".m64n8k32"
	M64n8k64                                 Modifier = ".m64n8k64"
	M64n8k8                                  Modifier = ".m64n8k8"
	M64n96k16                                Modifier = ".m64n96k16"
	M64n96k256                               Modifier = ".m64n96k256"
	M64n96k32                                Modifier = ".m64n96k32"
	M64n96k64                                Modifier = ".m64n96k64"
	M64n96k8                                 Modifier = ".m64n96k8"
	M8n16                                    Modifier = ".m8n16"
	M8n32k16                                 Modifier = ".m8n32k16"
	M8n8                                     Modifier = ".m8n8"
	M8n8k128                                 Modifier = ".m8n8k128"
	M8n8k16                                  Modifier = ".m8n8k16"
	M8n8k32                                  Modifier = ".m8n8k32"
	M8n8k4                                   Modifier = ".m8n8k4"
	Mask                                     Modifier = ".mask"
	Max                                      Modifier = ".max"
	MbarrierArriveOne                        Modifier = ".mbarrier::arrive::one"
	MbarrierCompleteTx16B                    Modifier = ".mbarrier::complete_tx::16B"
	MbarrierCompleteTxBytes                  Modifier = ".mbarrier::complete_tx::bytes"
	MbarrierReportDisabled                   Modifier = ".mbarrier::report::disabled"
	MbarrierReportFabric                     Modifier = ".mbarrier::report::fabric"
	MbarrierReportValidityPer16bytes8        Modifier = ".mbarrier::report::validity::per_16bytes::8"
	MbarrierReportValidityPer16bytes80       Modifier = ".mbarrier::report::validity::per_16bytes::80"
	MbarrierReportValidityPer16bytes8000     Modifier = ".mbarrier::report::validity::per_16bytes::8000"
	MbarrierReportValidityPer16bytes80000000 Modifier = ".mbarrier::report::validity::per_16bytes::80000000"
	MbarrierReportValidityPerElementFf       Modifier = ".mbarrier::report::validity::per_element::ff"
	MbarrierInit                             Modifier = ".mbarrier_init"
	MemoryLayout                             Modifier = ".memory_layout"
	Min                                      Modifier = ".min"
	Mmio                                     Modifier = ".mmio"
	MulticastCluster                         Modifier = ".multicast::cluster"
	MulticastCluster16b                      Modifier = ".multicast::cluster::16b"
	MulticastCluster32b                      Modifier = ".multicast::cluster::32b"
	MulticastClusterAll                      Modifier = ".multicast::cluster::all"
	Multimem                                 Modifier = ".multimem"
	Nan                                      Modifier = ".nan"
	Nc                                       Modifier = ".nc"
	Ne                                       Modifier = ".ne"
	Neu                                      Modifier = ".neu"
	NoComplete                               Modifier = ".noComplete"
	NoMembermaskOverlap                      Modifier = ".no_membermask_overlap"
	Noftz                                    Modifier = ".noftz"
	Noinc                                    Modifier = ".noinc"
	Normal                                   Modifier = ".normal"
	NormalizedCoords                         Modifier = ".normalized_coords"
	Notanumber                               Modifier = ".notanumber"
	Num                                      Modifier = ".num"
	NumMipmapLevels                          Modifier = ".num_mipmap_levels"
	NumSamples                               Modifier = ".num_samples"
	Number                                   Modifier = ".number"
	Oob                                      Modifier = ".oob"
	OpRestrictFetching                       Modifier = ".op_restrict::fetching"
	Or                                       Modifier = ".or"
	OverrideGlobalAddress                    Modifier = ".override::global_address"
	OverrideGlobalDim                        Modifier = ".override::global_dim"
	OverrideGlobalDimStride                  Modifier = ".override::global_dim_stride"
	P                                        Modifier = ".p"
	Pack16b                                  Modifier = ".pack::16b"
	Parity                                   Modifier = ".parity"
	PhaseTypeConditional                     Modifier = ".phase_type::conditional"
	PhaseTypePrimary                         Modifier = ".phase_type::primary"
	Po                                       Modifier = ".po"
	Popc                                     Modifier = ".popc"
	Proxy                                    Modifier = ".proxy"
	ProxyReadonly                            Modifier = ".proxy::readonly"
	Pzo                                      Modifier = ".pzo"
	R                                        Modifier = ".r"
	ModRange                                 Modifier = ".range"
	Rank                                     Modifier = ".rank"
	Rc16                                     Modifier = ".rc16"
	Rc8                                      Modifier = ".rc8"
	Read                                     Modifier = ".read"
	Red                                      Modifier = ".red"
	Relaxed                                  Modifier = ".relaxed"
	Release                                  Modifier = ".release"
	Relu                                     Modifier = ".relu"
	Rm                                       Modifier = ".rm"
	Rmi                                      Modifier = ".rmi"
	Rn                                       Modifier = ".rn"
	Rna                                      Modifier = ".rna"
	Rni                                      Modifier = ".rni"
	Row                                      Modifier = ".row"
	Rp                                       Modifier = ".rp"
	Rpi                                      Modifier = ".rpi"
	Rs                                       Modifier = ".rs"
	Rz                                       Modifier = ".rz"
	Rzi                                      Modifier = ".rzi"
	Sat                                      Modifier = ".sat"
	Satfinite                                Modifier = ".satfinite"
	Sc                                       Modifier = ".sc"
	ScaleVec1X                               Modifier = ".scale_vec::1X"
	ScaleVec2X                               Modifier = ".scale_vec::2X"
	ScaleVec4X                               Modifier = ".scale_vec::4X"
	ScaledN1Ue8m0                            Modifier = ".scaled::n1::ue8m0"
	ScaledN2Ue8m0                            Modifier = ".scaled::n2::ue8m0"
	Shiftamt                                 Modifier = ".shiftamt"
	Shr15                                    Modifier = ".shr15"
	Shr7                                     Modifier = ".shr7"
	Sp                                       Modifier = ".sp"
	Sp116                                    Modifier = ".sp::1:16"
	Sp12                                     Modifier = ".sp::1:2"
	Sp14                                     Modifier = ".sp::1:4"
	Sp18                                     Modifier = ".sp::1:8"
	Sp216                                    Modifier = ".sp::2:16"
	Sp24                                     Modifier = ".sp::2:4"
	Sp28                                     Modifier = ".sp::2:8"
	Sp416                                    Modifier = ".sp::4:16"
	Sp48                                     Modifier = ".sp::4:8"
	SpOrderedMetadata                        Modifier = ".sp::ordered_metadata"
	Spcompress                               Modifier = ".spcompress"
	Subnormal                                Modifier = ".subnormal"
	SwizzleAtomicity                         Modifier = ".swizzle_atomicity"
	SwizzleMode                              Modifier = ".swizzle_mode"
	Sync                                     Modifier = ".sync"
	SyncRestrictProxyAsync                   Modifier = ".sync_restrict::proxy::async"
	SyncRestrictRead                         Modifier = ".sync_restrict::read"
	SyncRestrictReads                        Modifier = ".sync_restrict::reads"
	SyncRestrictSharedCluster                Modifier = ".sync_restrict::shared::cluster"
	SyncRestrictSharedClusterRead            Modifier = ".sync_restrict::shared::cluster::read"
	SyncRestrictSharedCta                    Modifier = ".sync_restrict::shared::cta"
	SyncRestrictSharedReadMmaA               Modifier = ".sync_restrict::shared::read::mma::a"
	Sys                                      Modifier = ".sys"
	Tensormap                                Modifier = ".tensormap"
	TensormapGeneric                         Modifier = ".tensormap::generic"
	Tile                                     Modifier = ".tile"
	TileGather4                              Modifier = ".tile::gather4"
	TileScatter4                             Modifier = ".tile::scatter4"
	To                                       Modifier = ".to"
	Trans                                    Modifier = ".trans"
	Trap                                     Modifier = ".trap"
	Uni                                      Modifier = ".uni"
	Unpack16b                                Modifier = ".unpack::16b"
	Up                                       Modifier = ".up"
	V2                                       Modifier = ".v2"
	V4                                       Modifier = ".v4"
	V8                                       Modifier = ".v8"
	ValidAddr                                Modifier = ".valid_addr"
	Volatile                                 Modifier = ".volatile"
	Wait                                     Modifier = ".wait"
	Warpx20123                               Modifier = ".warpx2::01_23"
	Warpx20213                               Modifier = ".warpx2::02_13"
	Warpx4                                   Modifier = ".warpx4"
	Wb                                       Modifier = ".wb"
	Weak                                     Modifier = ".weak"
	Wide                                     Modifier = ".wide"
	Width                                    Modifier = ".width"
	Wrap                                     Modifier = ".wrap"
	Wt                                       Modifier = ".wt"
	X1                                       Modifier = ".x1"
	X128                                     Modifier = ".x128"
	X16                                      Modifier = ".x16"
	X2                                       Modifier = ".x2"
	X32                                      Modifier = ".x32"
	X4                                       Modifier = ".x4"
	X64                                      Modifier = ".x64"
	X8                                       Modifier = ".x8"
	Xor                                      Modifier = ".xor"
	Xorsign                                  Modifier = ".xorsign"
	Zero                                     Modifier = ".zero"
)
