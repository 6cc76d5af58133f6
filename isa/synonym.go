package isa

// Synonyms returns what PTX has for a word of C, CUDA or another assembler, the likeliest first: "ld" for
// "load", ".f32" for ".float", "%tid" for "%threadIdx". An instruction may come with modifiers, as "bar.sync".
func Synonyms(word string) (meant []string) {
	for i := range synonyms {
		if synonyms[i].Word == word {
			meant = append(meant, synonyms[i].Meant)
		}
	}
	return meant
}

// Hint returns how PTX does what a word from elsewhere stands for, where no one word of its own does, or "".
func Hint(word string) string {
	for i := range hints {
		if hints[i].Word == word {
			return hints[i].Text
		}
	}
	return ""
}
