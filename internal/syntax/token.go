package syntax

// Count returns the number of words and punctuation marks in text, which holds no comments.
// It does not depend on the spacing: ".reg.b32 %r<4>;" and ".reg .b32 %r < 4 > ;" both have seven.
func Count(text string) (count int32) {
	for i := range len(text) {
		switch c := text[i]; {
		case IsWordByte(c):
			if i == 0 || !IsWordByte(text[i-1]) {
				count++
			}
		case c == '%' && i+1 < len(text) && IsWordByte(text[i+1]): // it is counted with its word
		case c > ' ' && c != '.':
			count++
		}
	}
	return count
}

// IsWordByte reports whether c can stand inside a name.
func IsWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '$'
}
