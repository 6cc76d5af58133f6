package input

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Each of these holds a.ptx, b.ptx and c.ptx. testdata/make.sh writes them.
var containers = []string{
	"none.fatbin", "speed.fatbin", "size.fatbin", "shared.so", "elf32.o", "big-endian.o", "array.o",
	"coff.obj", "bigobj.obj", "windows.dll", "gnu.a", "bsd.a", "nested.a", "windows.lib", "listing.txt",
}

var abc = []string{"#1 sm_80 a.ptx", "#2 sm_90a b.ptx", "#3 sm_100f c.ptx"}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// outline has a line for each module, with the sample that it equals, and one for each error.
func outline(t *testing.T, modules iter.Seq2[*Module, error]) (lines []string) {
	t.Helper()
	for module, err := range modules {
		text := ""
		if err == nil {
			text, err = module.Text()
		}
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
			lines = append(lines, fmt.Sprintf("%s %s: %s", filepath.Base(d.Source.Name), d.Code, d.Message))
			continue
		}
		if err != nil {
			lines = append(lines, err.Error())
			continue
		}
		for _, name := range []string{"a.ptx", "b.ptx", "c.ptx"} {
			// A listing adds blank lines at the end.
			if strings.TrimRight(strings.ReplaceAll(text, "\r", ""), "\n")+"\n" == string(sample(t, name)) {
				text = name
			}
		}
		lines = append(lines, fmt.Sprintf("#%d %s %s", module.Number, module.Target, text))
	}
	return lines
}

func expect(t *testing.T, modules iter.Seq2[*Module, error], want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, outline(t, modules)); diff != "" {
		t.Error(diff)
	}
}

func fromBytes(data []byte) iter.Seq2[*Module, error] { return Read("x", bytes.NewReader(data)) }

func TestContainers(t *testing.T) {
	for _, name := range containers {
		t.Run(name, func(t *testing.T) {
			expect(t, Modules("testdata/"+name), abc...)
			expect(t, Read("x", iotest.HalfReader(bytes.NewReader(sample(t, name)))), abc...)
			expect(t, Modules("testdata/"+name+"#2"), abc[1])
		})
	}
}

func TestSamplesAreCompressedAsNamed(t *testing.T) {
	for name, want := range map[string]uint64{"none.fatbin": 0, "speed.fatbin": flagLZ4, "size.fatbin": flagZstd} {
		if got := littleEndian.Uint64(sample(t, name)[fatbinHeaderSize+flagsAt:]) & (flagLZ4 | flagZstd); got != want {
			t.Errorf("%s has the flags %#x, want %#x", name, got, want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, extension := range map[string]string{"gnu.a": ".o", "bsd.a": ".o", "thin.a": ".o", "listing.txt": ".o", "windows.lib": ".obj"} {
		var got []string
		path := "testdata/" + name
		for m, err := range Modules(path) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, strings.Join([]string{m.Name, m.Path, strings.TrimSuffix(m.Member, extension), m.Source}, "|"))
		}
		want := []string{path + "#1|" + path + "|ab|ab.cu", path + "#2|" + path + "|ab|ab.cu", path + "#3|" + path + "|c-with-a-long-name|"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestNumbers(t *testing.T) {
	expect(t, Modules("testdata/gnu.a#4"), "testdata/gnu.a#4: there is no such module; the first is #1 and the last is #3")
	expect(t, Modules("testdata/a.ptx#1"), "testdata/a.ptx#1: only the modules of a binary or a listing have numbers")
	expect(t, Modules("testdata/none.o#1"), "none.o no-ptx: the file holds no fatbin, and so no PTX")
	for _, name := range []string{"testdata/missing#1", "testdata/gnu.a#", "testdata/gnu.a#-1", "testdata#1", "7"} {
		for _, err := range Modules(name) {
			if !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s: got %v, want that it does not exist", name, err)
			}
		}
	}

	// A file that has such a name is just that file.
	dir := t.TempDir()
	write(t, dir+"/lib", sample(t, "gnu.a"))
	expect(t, Modules(write(t, dir+"/lib#1", sample(t, "none.fatbin"))), abc...)
	expect(t, Modules(dir+"/lib#1#3"), abc[2])
}

func TestThinArchive(t *testing.T) {
	expect(t, Modules("testdata/thin.a"), abc...)

	dir := t.TempDir()
	write(t, dir+"/ab.o", sample(t, "ab.o"))
	got := outline(t, Modules(write(t, dir+"/thin.a", sample(t, "thin.a"))))
	if len(got) != 3 || !slices.Equal(got[:2], abc[:2]) || !strings.Contains(got[2], "`c-with-a-long-name.o`, the thin archive's member cannot be read") {
		t.Errorf("with a member missing, got %q", got)
	}
}

func TestListingsAsSaved(t *testing.T) {
	listing := sample(t, "listing.txt")
	crlf := bytes.ReplaceAll(listing, []byte("\n"), []byte("\r\n"))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	sass := "identifier = ab.cu\n\n\tcode for sm_80\n\t\t/*0000*/ " + strings.Repeat("NOP; ", 30_000) + "\n"
	for name, data := range map[string][]byte{
		"CRLF": crlf, "UTF-16": utf16, "BOM": append([]byte("\uFEFF"), listing...), "trimmed": bytes.TrimSpace(listing),
		"with machine code":   bytes.Replace(listing, []byte("identifier = ab.cu\n"), []byte(sass), 1),
		"blanks at line ends": []byte(" \n" + strings.NewReplacer(":\n", ": \n", "arch = sm_80", "arch = sm_80\t").Replace(string(listing))),
		"after a prompt":      append([]byte("$ cuobjdump -ptx gnu.a\ncuobjdump warning : something\n"), listing...),
		"relocatable":         bytes.ReplaceAll(listing, []byte("Fatbin ptx"), []byte("Fatbin relocatable ptx")),
	} {
		t.Run(name, func(t *testing.T) { expect(t, fromBytes(data), abc...) })
	}
	const quoting = "/*\nFatbin ptx code:\n*/\n"
	expect(t, fromBytes([]byte(quoting)), "#0 sm_0 "+quoting)
	before, _, _ := bytes.Cut(listing, []byte("Fatbin ptx"))
	expect(t, fromBytes(before), "x no-ptx: the file holds machine code for sm_80, and no PTX")
}

func TestNoPTX(t *testing.T) {
	expect(t, Modules("testdata/machine-code.fatbin"), "machine-code.fatbin no-ptx: the file holds machine code for sm_80 and sm_90, and no PTX")
	expect(t, Modules("testdata/a.cubin"), "a.cubin no-ptx: the file holds machine code for sm_80, and no PTX")
	expect(t, fromBytes([]byte(archiveMagic)), "x no-ptx: the file holds no fatbin, and so no PTX")
	expect(t, fromBytes(fatbinOf()), "x no-ptx: the file holds a fatbin with no PTX in it")
	expect(t, fromBytes(fatbinOf(entryOf(kindLTO, nil))), "x no-ptx: the file holds LTO IR, and no PTX")
}

func TestFatbinOutsideTheSections(t *testing.T) {
	expect(t, fromBytes(append(sample(t, "a.cubin"), sample(t, "size.fatbin")...)), abc...)
	expect(t, fromBytes(append(sample(t, "ab.o"), sample(t, "size.fatbin")...)),
		"#1 sm_80 a.ptx", "#2 sm_90a b.ptx", "#3 sm_80 a.ptx", "#4 sm_90a b.ptx", "#5 sm_100f c.ptx")
}

// The modules of nvcc's sections have the lowest numbers, even where other fatbins come before them.
func TestFatbinsInEveryMember(t *testing.T) {
	archive := []byte(archiveMagic)
	for _, name := range []string{"array.o", "none.o", "c-with-a-long-name.o", "speed.fatbin"} {
		data := sample(t, name)
		if name == "speed.fatbin" {
			data = append([]byte("some other format "), data...)
		}
		archive = append(fmt.Appendf(archive, "%-48.5s%-10d`\n", name, len(data)), data...)
	}
	var got []string
	for m, err := range fromBytes(archive) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(m.Number, " ", m.Member, " ", m.Target))
	}
	want := []string{"1 c-wit sm_100f", "2 array sm_80", "3 array sm_90a", "4 array sm_100f", "5 speed sm_80", "6 speed sm_90a", "7 speed sm_100f"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	// The member of a thin archive is opened again for the search.
	dir := t.TempDir()
	write(t, dir+"/ab.o", sample(t, "array.o"))
	write(t, dir+"/c-with-a-long-name.o", sample(t, "c-with-a-long-name.o"))
	expect(t, Modules(write(t, dir+"/thin.a", sample(t, "thin.a"))), "#1 sm_100f c.ptx", "#2 sm_80 a.ptx", "#3 sm_90a b.ptx", "#4 sm_100f c.ptx")
}

func TestForeignFormats(t *testing.T) {
	var zipped, gzipped, tarred bytes.Buffer
	wheel := zip.NewWriter(&zipped)
	_, err := wheel.Create("k.ptx")
	tape := tar.NewWriter(&tarred)
	if err := errors.Join(err, wheel.Close(), gzip.NewWriter(&gzipped).Close(), tape.WriteHeader(&tar.Header{Name: "k.ptx"}), tape.Close()); err != nil {
		t.Fatal(err)
	}
	encoder, _ := zstd.NewWriter(nil)
	for want, data := range map[string][]byte{
		"wheel": zipped.Bytes(), "gzip": gzipped.Bytes(), "tar archive": tarred.Bytes(),
		"zstd": encoder.EncodeAll(sample(t, "a.ptx"), nil), "OptiX IR": []byte("\xed\x43\x4e\x7f\x01\x42\x02\x72\x00"),
	} {
		if got := outline(t, fromBytes(data)); len(got) != 1 || !strings.HasPrefix(got[0], "x not-ptx: ") || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want that it names %s", got, want)
		}
	}
}

func TestOtherKindsOfEntry(t *testing.T) {
	const unknown = 0x4000
	expect(t, fromBytes(fatbinOf(entryOf(unknown, []byte("other")), entryOf(kindRelocatablePTX, sample(t, "a.ptx")))), abc[0])

	nested := sample(t, "size.fatbin")
	for range maxDepth - 1 {
		nested = fatbinOf(entryOf(unknown, nested))
	}
	expect(t, fromBytes(nested), abc...)
	expect(t, fromBytes(fatbinOf(entryOf(unknown, nested))), "x damaged: archives and fatbins are nested deeper than the limit of 8")
}

func TestFolder(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"z.ptx", "sub/deep/B.PTX", ".cache/a.ptx", "a.cubin", "dir.ptx/notes.txt"} {
		write(t, filepath.Join(dir, "real", name), sample(t, "a.ptx"))
	}
	for link, target := range map[string]string{"link": "real", "real/y.ptx": "z.ptx", "real/circle": ".", "real/lost.ptx": "nowhere"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	var got []string
	for m, err := range Modules(dir + "/link") {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, filepath.ToSlash(strings.TrimPrefix(m.Name, dir)))
	}
	if diff := cmp.Diff([]string{"/link/.cache/a.ptx", "/link/sub/deep/B.PTX", "/link/y.ptx", "/link/z.ptx"}, got); diff != "" {
		t.Error(diff)
	}
	expect(t, Folder(dir, ".cu", ".h"), dir+": there is no .cu or .h file in this folder")
	for range Modules(dir) {
		break // panics if the walk goes on
	}
}

func TestFolderOfBinaries(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	for name, content := range map[string]string{
		"b.o": "ab.o", "libk.so.1": "c-with-a-long-name.o", "host.o": "none.o", "k.cubin": "a.cubin",
		"listing.txt": "listing.txt", "machine.fatbin": "machine-code.fatbin",
	} {
		write(t, filepath.Join(dir, name), sample(t, content))
	}
	write(t, dir+"/core", sample(t, "none.o")[:100])
	write(t, dir+"/k.whl", []byte("PK\x03\x04"))
	outside := write(t, elsewhere+"/o.o", sample(t, "ab.o"))
	for link, target := range map[string]string{"libk.so": "libk.so.1", "out1.o": outside, "out2.o": outside} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	var got []string
	for file, err := range Files(dir) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, filepath.Base(file.Path))
	}
	if diff := cmp.Diff([]string{"b.o", "libk.so.1", "machine.fatbin", "out1.o"}, got); diff != "" {
		t.Error(diff)
	}
	expect(t, Modules(dir), abc[0], abc[1], "#1 sm_100f c.ptx", abc[0], abc[1])

	write(t, elsewhere+"/o.o", sample(t, "none.o"))
	expect(t, Modules(elsewhere), elsewhere+": there is no .ptx file in this folder, and no program, library or object with a fatbin")
}

func TestLongPipe(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	padded := io.MultiReader(bytes.NewReader(fatbinOf(entryOf(kindCubin, make([]byte, maxInMemory)))), bytes.NewReader(sample(t, "size.fatbin")))
	expect(t, Read("x", padded), abc...)
	if left, _ := os.ReadDir(os.TempDir()); len(left) > 0 {
		t.Errorf("%s is left behind", left[0].Name())
	}
}

func TestFileThatWasPartlyRead(t *testing.T) {
	file, err := os.Open(write(t, t.TempDir()+"/k", append([]byte("junk"), sample(t, "gnu.a")...)))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := file.Read(make([]byte, 4)); err != nil {
		t.Fatal(err)
	}
	expect(t, Read("x", file), abc...)
}

func TestLargeFileIsNotRead(t *testing.T) {
	path := write(t, t.TempDir()+"/k.ptx", sample(t, "a.ptx"))
	if err := os.Truncate(path, parser.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	spendsLittle(t, func() { expect(t, Modules(path), "k.ptx too-large: the file is larger than the limit of 512 MiB") })
}

// Formatting a folder rewrites a file, and then comes to a link to it.
func TestFileThatChangedSinceItWasFound(t *testing.T) {
	path := write(t, t.TempDir()+"/k.ptx", []byte("short"))
	for module := range Modules(path) {
		write(t, path, []byte("much longer"))
		if text, err := module.Text(); text != "much longer" {
			t.Errorf("got %q, %v", text, err)
		}
	}
}

func TestFolderWithoutPTX(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/k.fatbin", sample(t, "machine-code.fatbin"))
	expectOneError(t, Modules(dir), "its binaries hold no PTX")
}

// The part that is lost may have held device code.
func TestDamagedObjectInFolder(t *testing.T) {
	for name, test := range map[string]struct {
		content []byte
		want    string
	}{
		"libk.so.1": {sample(t, "none.o")[:100], "truncated"},
		"cut.a":     {sample(t, "gnu.a")[:30], "truncated"},
		"k.cubin":   {sample(t, "none.o")[:100], "there is no .ptx file"},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, name), test.content)
		expectOneError(t, Modules(dir), test.want)
	}
}

func TestHostLTO(t *testing.T) {
	const hidden = "compiled with -flto"
	bitcode := "BC\xc0\xde\x35\x14"
	expectOneError(t, fromBytes([]byte(bitcode)), "this is LLVM bitcode")
	for _, content := range [][]byte{[]byte(bitcode + "__cudaRegisterFatBinary"), sample(t, "host-lto.o")} {
		dir := t.TempDir()
		write(t, dir+"/k.o", content)
		expectOneError(t, Modules(dir), hidden)
	}
	hostOnly := bytes.ReplaceAll(sample(t, "host-lto.o"), []byte("__cuda"), []byte("__host"))
	expectOneError(t, fromBytes(hostOnly), "holds no fatbin")
}

func expectOneError(t *testing.T, modules iter.Seq2[*Module, error], want string) {
	t.Helper()
	if got := outline(t, modules); len(got) != 1 || !strings.Contains(got[0], want) {
		t.Errorf("got %q, want one error with %q", got, want)
	}
}

func TestUnreadableFilesInFolder(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	write(t, dir+"/a.ptx", sample(t, "a.ptx"))
	target := write(t, elsewhere+"/k.ptx", sample(t, "a.ptx"))
	err := errors.Join(os.Symlink(target, dir+"/link.ptx"), os.Chmod(elsewhere, 0), os.Chmod(write(t, dir+"/k.o", sample(t, "ab.o")), 0))
	defer os.Chmod(elsewhere, 0o700)
	if _, denied := os.Stat(target); err != nil || denied == nil {
		t.Skip("this system or this user cannot be denied access to a file")
	}
	denied := 0
	for _, err := range Modules(dir) {
		if errors.Is(err, os.ErrPermission) {
			denied++
		}
	}
	if denied != 2 {
		t.Errorf("got %d permission errors, want one for the link and one for the object", denied)
	}
}
