package spec

// Directive is what the facts say of a directive, an attribute, a flag or a pragma. isa.Directive explains the fields.
type Directive struct {
	Name, Summary   string
	Gates           []Gate
	Places, Ignored Place
	Values          []Range
	Words           []string
	Needs, Excludes []string
	Rank            int
	Takes           string
	Once            bool
	StaticShared    bool
	Tolerated       bool
	Subject         string
}

// Place is a set of places, with a bit for each of [PlaceNames].
type Place uint16

// PlaceNames are the places as facts spell them, in the order of isa's constants.
var PlaceNames = [...]string{
	"kernels", "functions", "prototypes", "parameters", "variables", "modules", "kernel bodies", "function bodies",
}

// Names returns the names of the places in p.
func (p Place) Names() (names []string) {
	for bit, name := range PlaceNames {
		if p&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}
