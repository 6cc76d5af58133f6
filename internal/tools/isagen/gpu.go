package isagen

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// targetNumber returns the 90 of "sm_90a".
func targetNumber(name string) int {
	if !targetText.MatchString(name) {
		refuse("%q is not a target such as sm_90a", name)
	}
	return int(integer(strings.Trim(name, "sm_af")))
}

// gpu returns the entry for the targets with that number, which it adds if there is none yet.
func (set *ISA) gpu(number int) *spec.GPU {
	i := slices.IndexFunc(set.gpus, func(g spec.GPU) bool { return g.Number == number })
	if i < 0 {
		i = len(set.gpus)
		set.gpus = append(set.gpus, spec.GPU{Number: number})
	}
	return &set.gpus[i]
}

// describeGPU adds to what is known of a GPU, which may take several facts.
func (set *ISA) describeGPU(name, clauses string) {
	gpu := set.gpu(targetNumber(set.knownTarget(name)))
	for clause := range strings.SplitSeq(clauses, ", ") {
		count, unit, _ := strings.Cut(clause, " ")
		space := strings.LastIndexByte(clause, ' ')
		switch phrase, value := clause[:max(space, 0)], clause[space+1:]; {
		case unit == "threads":
			gpu.Threads = integer(count)
		case unit == "CTAs":
			gpu.CTAs = integer(count)
		case unit == "KB shared":
			gpu.SharedBytes = integer(count) << 10
		case phrase == "parameters at":
			gpu.ParameterStart = integer(value)
		case phrase == "large parameters at":
			gpu.LargeParameterStart = integer(value)
		case phrase == "renamed":
			gpu.Renamed = targetNumber(set.knownTarget(value))
		case clause == "integrated":
			gpu.Integrated = true
		default:
			refuse("cannot read the clause %q", clause)
		}
	}
}

// refuseUndescribedGPUs reports each target whose GPU has no capacities, since check would enforce no limits for it.
func (set *ISA) refuseUndescribedGPUs() {
	line := set.grammar.Rules[0].Line
	for _, target := range set.targets {
		switch gpu := set.gpu(targetNumber(target.Name)); {
		case gpu.Threads == 0 || gpu.CTAs == 0:
			set.errorf(line, `%s needs a fact under the first rule, such as "gpu sm_%d: 2048 threads, 32 CTAs"`, target.Name, gpu.Number)
		case gpu.SharedBytes == 0 && strings.HasSuffix(target.Name, "a"):
			set.errorf(line, `%s needs a fact under the first rule, such as "gpu sm_%d: 227 KB shared"`, target.Name, gpu.Number)
		}
	}
}
