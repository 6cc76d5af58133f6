package input

// foreignFormats lists the file formats that people mistake for an input. Each message says what to do instead.
var foreignFormats = []struct {
	at      int
	magic   string
	message string
}{
	{0, "PK\x03\x04", "this is a zip archive, such as a Python wheel; unpack it with `unzip`, and give the folder"},
	{0, "\x1f\x8b", "this file is compressed with gzip; decompress it, or pipe it in with `gzip -dc`"},
	{0, "\x28\xb5\x2f\xfd", "this file is compressed with zstd; decompress it, or pipe it in with `zstd -dc`"},
	{0, "\xfd7zXZ\x00", "this file is compressed with xz; decompress it, or pipe it in with `xz -dc`"},
	{4, "1AY&SY", "this file is compressed with bzip2; decompress it, or pipe it in with `bzip2 -dc`"},
	{0, "\x04\x22\x4d\x18", "this file is compressed with LZ4; decompress it, or pipe it in with `lz4 -dc`"},
	{257, "ustar\x00", "this is a tar archive; unpack it with `tar -xf`, and give the folder"},
	{257, "ustar  \x00", "this is a tar archive; unpack it with `tar -xf`, and give the folder"},
	{0, "\xed\x43\x4e\x7f", "this is OptiX IR or LTO IR, which only NVIDIA's tools can read; `nvcc -ptx` writes PTX"},
	{0, "\x03\x02\x23\x07", "this is SPIR-V, not PTX"},
	{0, "\xcf\xfa\xed\xfe", "this is a Mach-O file of macOS, which ptxpeg does not read"},
}

// foreignFormat returns the message for a file that starts with head, or "" if its format is not in the list.
func foreignFormat(head []byte) string {
	for _, format := range foreignFormats {
		if format.at < len(head) && hasPrefix(head[format.at:], format.magic) {
			return format.message
		}
	}
	return ""
}
