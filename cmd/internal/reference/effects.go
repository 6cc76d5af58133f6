package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/isa"
)

// describeAccess returns a text such as "loads 16 bytes of .global, aligned to 16".
func describeAccess(v *isa.Variant, a isa.Access) string {
	text := "loads and stores"
	if !a.Stores {
		text = "loads"
	} else if !a.Loads {
		text = "stores"
	}
	if a.Atomic {
		text = "atomically " + text
	}
	if bytes := amount(v, a.Bytes, a.BytesOperand); bytes != "" {
		if a.LimitOperand != isa.NoOperand {
			text += " at most"
		}
		text += " " + bytes + " bytes of"
	}
	text += " " + cmp.Or(string(a.Space), "generic") + " memory"
	if a.Object != "" {
		text += " as " + string(a.Object)
	}
	if align := amount(v, a.Align, a.AlignOperand); align != "" {
		text += ", aligned to " + align
	}
	if a.Proxy != "" {
		text += ", through the " + string(a.Proxy)
	}
	return text
}

func amount(v *isa.Variant, n, operand int) string {
	switch {
	case operand != isa.NoOperand:
		return OperandName(v.Operands[operand])
	case n > 0:
		return fmt.Sprint(n)
	}
	return ""
}

// sentences turns facts about what an instruction does, such as "waits at mbarrier", into English. The facts start
// with a verb, so most need only a subject. Those that the instruction's summary already covers are left out.
func sentences(form isa.Form, facts []string) (texts []string) {
	for _, fact := range facts {
		if text := sentence(form, fact); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func sentence(form isa.Form, fact string) string {
	if text, found := wholeSentences[fact]; found {
		return text
	}
	for verb, pattern := range sentencePatterns {
		if object, found := strings.CutPrefix(fact, string(verb)+" "); found {
			return strings.ReplaceAll(pattern, "…", cmp.Or(nouns[object], nameOperands(form, object)))
		}
	}
	return "It " + nameOperands(form, fact) + "."
}

// nameOperands writes the labels of operands in a text as a syntax line has them, in backquotes.
func nameOperands(form isa.Form, text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if hasOperand(form, word) {
			words[i] = phrase.Code(lowerFirst(word))
		}
	}
	return strings.Join(words, " ")
}

func hasOperand(form isa.Form, label string) bool {
	return slices.ContainsFunc(form.Operands(), func(o isa.Operand) bool { return o.Name == label })
}

var wholeSentences = map[string]string{
	"has effects":                            "",
	"reads results":                          "",
	"adds an arrival":                        "It first adds one to the arrivals that the mbarrier expects.",
	"drops its arrivals":                     "The mbarrier expects that many fewer arrivals in all later phases.",
	"involves other CTAs":                    "Other CTAs of the cluster take part.",
	"reads carry":                            "It reads the carry flag.",
	"writes carry":                           "It sets the carry flag.",
	"releases":                               "It has release ordering.",
	"acquires":                               "It has acquire ordering.",
	"waits only for reads":                   "It waits only until they have read their sources.",
	"runs with the warp":                     "All threads of the warp must execute it together.",
	"runs with the warpgroup":                "All four warps of the warpgroup must execute it together.",
	"result is per read":                     "Its result may differ each time.",
	"result is per thread":                   "Each thread gets a result of its own.",
	"result is per warp":                     "The threads that take part all get the same result.",
	"starts mbarrier work":                   "It is asynchronous, and tells its mbarrier when it is done.",
	"starts detached work":                   "It is asynchronous, and nothing waits for it.",
	"fences memory":                          "It orders the thread's memory accesses.",
	"fences mbarrier set-up":                 "It orders earlier mbarrier.init instructions before later accesses.",
	"fences tensor work":                     "It orders tcgen05 operations with the synchronisation of threads.",
	"fences warpgroup registers":             "It orders earlier accesses to registers before later wgmma.mma_async instructions.",
	"follows a fence of warpgroup registers": "A wgmma.fence must stand between it and other accesses to its registers.",
}

// sentencePatterns has "…" in the place of what follows the verb.
var sentencePatterns = map[spec.Verb]string{
	spec.BranchesThrough: "It branches to one of the labels in ….",
	spec.ExpectsArrivals: "Each phase of the mbarrier ends after … arrivals.",
	spec.ExpectsBytes:    "The mbarrier expects … more bytes.",
	spec.CompletesBytes:  "The mbarrier expects … fewer bytes.",
	spec.Computes:        "",
	spec.CombinesBy:      "",
	spec.RunsWithMask:    "The lanes in … must execute it together.",
	spec.ArrivesAt:       "It arrives at the ….",
	spec.WaitsAt:         "It waits at the ….",
	spec.Starts:          "It is asynchronous, and is waited for with the other ….",
	spec.Commits:         "It closes the group of the … that were started so far.",
	spec.WaitsFor:        "It waits for the thread's ….",
	spec.SignalsAfter:    "The mbarrier gets an arrival when the thread's earlier … are done.",
	spec.LeavesPending:   "The latest … groups may stay pending.",
	spec.Fences:          "It orders ordinary accesses and those through the ….",
}

// nouns names the queues of asynchronous work as a reader of the manual knows them.
var nouns = map[string]string{
	string(isa.QueueCopy):        "cp.async copies",
	string(isa.QueueWarpgroup):   "wgmma.mma_async operations",
	string(isa.QueueTensorLoad):  "tcgen05.ld operations",
	string(isa.QueueTensorStore): "tcgen05.st operations",
	string(isa.QueueTensorCore):  "tcgen05 operations",
	string(isa.QueueFabric):      "fabric operations",
}
