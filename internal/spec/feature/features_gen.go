// Code generated from ptx.peg; DO NOT EDIT.

package feature

import "github.com/ptxpeg/ptxpeg/isa"

// NarrowAddresses is the feature narrow addresses: removed sm_90.
var NarrowAddresses = isa.Requirement{
	Version: 0, Removed: true,
	Targets: []isa.Target{
		{Number: 90},
	},
}

// OneMetadataSection is the feature one metadata section: ptx 9.4.
var OneMetadataSection = isa.Requirement{
	Version: 94, Removed: false,
}

// KernelPrototype is the feature kernel prototype: ptx 3.0.
var KernelPrototype = isa.Requirement{
	Version: 30, Removed: false,
}

// KernelAddress is the feature kernel address: ptx 3.1, sm_35.
var KernelAddress = isa.Requirement{
	Version: 31, Removed: false,
	Targets: []isa.Target{
		{Number: 35},
	},
}

// ParametersInBody is the feature parameters in body: removed ptx 1.4.
var ParametersInBody = isa.Requirement{
	Version: 14, Removed: true,
}

// ParameterList is the feature parameter list: ptx 1.4.
var ParameterList = isa.Requirement{
	Version: 14, Removed: false,
}

// SmallParameterBytes is the limit small parameter bytes: 256.
const SmallParameterBytes = 256

// MediumParameterList is the feature medium parameter list: ptx 1.5.
var MediumParameterList = isa.Requirement{
	Version: 15, Removed: false,
}

// RoomForMediumParameterList is the feature room for medium parameter list: sm_20.
var RoomForMediumParameterList = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// MediumParameterBytes is the limit medium parameter bytes: 4352.
const MediumParameterBytes = 4352

// LargeParameterList is the feature large parameter list: ptx 8.1, sm_70.
var LargeParameterList = isa.Requirement{
	Version: 81, Removed: false,
	Targets: []isa.Target{
		{Number: 70},
	},
}

// MaxParameterBytes is the limit max parameter bytes: 32764.
const MaxParameterBytes = 32764

// UnpaddedOpaqueParameter is the feature unpadded opaque parameter: sm_90.
var UnpaddedOpaqueParameter = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 90},
	},
}

// CallingConvention is the feature calling convention: ptx 2.0, sm_20.
var CallingConvention = isa.Requirement{
	Version: 20, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// FunctionParameterSpace is the feature function parameter space: ptx 2.0, sm_20.
var FunctionParameterSpace = isa.Requirement{
	Version: 20, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// UnsizedParameter is the feature unsized parameter: ptx 6.0, sm_30.
var UnsizedParameter = isa.Requirement{
	Version: 60, Removed: false,
	Targets: []isa.Target{
		{Number: 30},
	},
}

// MaxParameterAlignment is the limit max parameter alignment: 128.
const MaxParameterAlignment = 128

// FunctionAddress is the feature function address: ptx 2.1.
var FunctionAddress = isa.Requirement{
	Version: 21, Removed: false,
}

// ResultAddress is the feature result address: ptx 6.0, sm_30.
var ResultAddress = isa.Requirement{
	Version: 60, Removed: false,
	Targets: []isa.Target{
		{Number: 30},
	},
}

// DeviceSynchronize is the feature device synchronize: removed sm_90.
var DeviceSynchronize = isa.Requirement{
	Version: 0, Removed: true,
	Targets: []isa.Target{
		{Number: 90},
	},
}

// OpaquePointer is the feature opaque pointer: ptx 4.3.
var OpaquePointer = isa.Requirement{
	Version: 43, Removed: false,
}

// SmallBlockThreads is the limit small block threads: 512.
const SmallBlockThreads = 512

// RoomForLargeBlocks is the feature room for large blocks: sm_20.
var RoomForLargeBlocks = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// MaxRegisters is the limit max registers: 255.
const MaxRegisters = 255

// MinRegisters is the limit min registers: 24.
const MinRegisters = 24

// RegisterFloor is the feature register floor: sm_75.
var RegisterFloor = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 75},
	},
}

// RelocatableCode is the feature relocatable code: ptx 3.1.
var RelocatableCode = isa.Requirement{
	Version: 31, Removed: false,
}

// MaxVectorBits is the limit max vector bits: 128.
const MaxVectorBits = 128

// ModuleRegisters is the feature module registers: removed ptx 3.0.
var ModuleRegisters = isa.Requirement{
	Version: 30, Removed: true,
}

// CallParameters is the feature call parameters: ptx 2.0.
var CallParameters = isa.Requirement{
	Version: 20, Removed: false,
}

// SmallSharedBytes is the limit small shared bytes: 16384.
const SmallSharedBytes = 16384

// RoomForSharedMemory is the feature room for shared memory: sm_20.
var RoomForSharedMemory = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// PortableSharedBytes is the limit portable shared bytes: 49152.
const PortableSharedBytes = 49152

// MaxConstantBytes is the limit max constant bytes: 65536.
const MaxConstantBytes = 65536

// UnsizedExternConstant is the feature unsized extern constant: ptx 2.2.
var UnsizedExternConstant = isa.Requirement{
	Version: 22, Removed: false,
}

// ConstantBanks is the feature constant banks: removed ptx 2.2.
var ConstantBanks = isa.Requirement{
	Version: 22, Removed: true,
}

// LaterConstantBanks is the feature later constant banks: ptx 1.5.
var LaterConstantBanks = isa.Requirement{
	Version: 15, Removed: false,
}

// LastConstantBank is the limit last constant bank: 10.
const LastConstantBank = 10

// OpaqueHandle is the feature opaque handle: ptx 3.1, sm_20.
var OpaqueHandle = isa.Requirement{
	Version: 31, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// ChannelFields is the feature channel fields: ptx 2.1.
var ChannelFields = isa.Requirement{
	Version: 21, Removed: false,
}

// UnnormalizedField is the feature unnormalized field: ptx 2.2.
var UnnormalizedField = isa.Requirement{
	Version: 22, Removed: false,
}

// InitialiserMask is the feature initialiser mask: ptx 7.1.
var InitialiserMask = isa.Requirement{
	Version: 71, Removed: false,
}

// IntegerMask is the feature integer mask: ptx 7.2.
var IntegerMask = isa.Requirement{
	Version: 72, Removed: false,
}

// AddressInitialiser is the feature address initialiser: ptx 2.1.
var AddressInitialiser = isa.Requirement{
	Version: 21, Removed: false,
}

// OwnNameInInitialiser is the feature own name in initialiser: ptx 9.4.
var OwnNameInInitialiser = isa.Requirement{
	Version: 94, Removed: false,
}

// FunctionInitialiser is the feature function initialiser: sm_20.
var FunctionInitialiser = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// SpaceAddressInitialiser is the feature space address initialiser: ptx 3.1.
var SpaceAddressInitialiser = isa.Requirement{
	Version: 31, Removed: false,
}

// GenericInitialiser is the feature generic initialiser: ptx 3.1.
var GenericInitialiser = isa.Requirement{
	Version: 31, Removed: false,
}

// FileTimestamp is the feature file timestamp: ptx 3.2.
var FileTimestamp = isa.Requirement{
	Version: 32, Removed: false,
}

// InlinedAt is the feature inlined at: ptx 7.0.
var InlinedAt = isa.Requirement{
	Version: 70, Removed: false,
}

// SectionLabel is the feature section label: ptx 7.0.
var SectionLabel = isa.Requirement{
	Version: 70, Removed: false,
}

// LabelOffset is the feature label offset: ptx 3.2.
var LabelOffset = isa.Requirement{
	Version: 32, Removed: false,
}

// LabelDifference is the feature label difference: ptx 7.5.
var LabelDifference = isa.Requirement{
	Version: 75, Removed: false,
}

// NegativeData is the feature negative data: ptx 7.5.
var NegativeData = isa.Requirement{
	Version: 75, Removed: false,
}

// ReservedRegisters is the feature reserved registers: ptx 9.2.
var ReservedRegisters = isa.Requirement{
	Version: 92, Removed: false,
}

// NegatedSpecialGuard is the feature negated special guard: removed ptx 9.5.
var NegatedSpecialGuard = isa.Requirement{
	Version: 95, Removed: true,
}

// Subnormals is the feature subnormals: sm_20.
var Subnormals = isa.Requirement{
	Version: 0, Removed: false,
	Targets: []isa.Target{
		{Number: 20},
	},
}

// Float8Conversion is the feature float8 conversion: ptx 7.8, sm_90.
var Float8Conversion = isa.Requirement{
	Version: 78, Removed: false,
	Targets: []isa.Target{
		{Number: 90},
	},
}

// Float8ConversionOnAda is the feature float8 conversion on Ada: ptx 8.1, sm_89.
var Float8ConversionOnAda = isa.Requirement{
	Version: 81, Removed: false,
	Targets: []isa.Target{
		{Number: 89},
	},
}

// NarrowBulkStoreSize is the feature narrow bulk store size: ptx 9.0.
var NarrowBulkStoreSize = isa.Requirement{
	Version: 90, Removed: false,
}

// IgnoreSource is the feature ignore source: ptx 7.5.
var IgnoreSource = isa.Requirement{
	Version: 75, Removed: false,
}
