package spec

// Version is a version of PTX, and the releases that brought it.
type Version struct {
	Number int    // ten times the number that .version gives
	CUDA   string // the first toolkit, such as "13.2"; empty if no toolkit brought it
	Driver int    // the first branch of the driver, such as 595; 0 if that is not known
}

// Target is an architecture and the first version that has it.
type Target struct {
	Name    string
	Version int
}

// GPU is the hardware behind the targets with one number. isa.GPU explains the fields.
type GPU struct {
	Number, Renamed                     int
	Threads, CTAs, SharedBytes          int64
	ParameterStart, LargeParameterStart int64
	Integrated                          bool
}
