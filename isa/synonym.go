package isa

// Synonyms translates a word from C, CUDA or another assembler into PTX, with the likeliest meaning first. For example,
// it returns "ld" for "load" and "%tid" for "%threadIdx". An instruction may have modifiers, as in "bar.sync".
func Synonyms(word string) (meant []string) {
	for i := range synonyms {
		if synonyms[i].Word == word {
			meant = append(meant, synonyms[i].Meant)
		}
	}
	return meant
}

// Hint returns advice about a word from another language that has no exact equivalent in PTX, such as "tan".
// It returns "" if there is none.
func Hint(word string) string {
	for i := range hints {
		if hints[i].Word == word {
			return hints[i].Text
		}
	}
	return ""
}
