package input

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Where an entry's header has its fields.
const (
	headerSizeAt   = 4
	paddedSizeAt   = 8
	packedSizeAt   = 16
	flagsAt        = 40
	unpackedSizeAt = 56
)

func fatbinOf(entries ...[]byte) []byte {
	body := slices.Concat(entries...)
	return append(littleEndian.AppendUint64([]byte(fatbinStart), uint64(len(body))), body...)
}

func entryOf(kind uint16, payload []byte) []byte {
	header, _ := binary.Append(nil, littleEndian, entryHeader{Kind: kind, HeaderSize: entryHeaderSize, PaddedSize: uint64(len(payload)), Target: 80})
	return append(header, payload...)
}

func spendsLittle(t *testing.T, work func()) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; spent > 8<<20 {
		t.Errorf("it allocated %d bytes", spent)
	}
}

// Whatever is wrong with the first entry, it gets one error, and the others keep their numbers.
func TestDamagedEntry(t *testing.T) {
	set32 := func(at int, value uint32) func([]byte) {
		return func(e []byte) { littleEndian.PutUint32(e[at:], value) }
	}
	set64 := func(at int, value uint64) func([]byte) {
		return func(e []byte) { littleEndian.PutUint64(e[at:], value) }
	}
	scribble := func(e []byte) { copy(e[littleEndian.Uint32(e[headerSizeAt:])+8:], make([]byte, 24)) }
	packed := []string{"speed.fatbin", "size.fatbin"}
	all := append([]string{"none.fatbin"}, packed...)
	for _, c := range []struct {
		samples []string
		damage  func(entry []byte)
		want    string
	}{
		{packed, set64(unpackedSizeAt, 513<<20), "too-large: the module claims to have 537919488 bytes, more than the limit of 512 MiB"},
		{packed, set64(unpackedSizeAt, 1<<64-1), "too-large"},
		{packed, set64(unpackedSizeAt, 500<<20), "damaged: the compressed module is damaged: it does not hold the 524288000 bytes"},
		{packed, set64(unpackedSizeAt, 10), "damaged: the compressed module"},
		{packed, set64(unpackedSizeAt, 0), "damaged: the compressed module"},
		{packed, set32(packedSizeAt, 1<<31), "damaged: the module's header"},
		{packed, set32(packedSizeAt, 20), "damaged: the compressed module"},
		{packed, set64(flagsAt, 0x11), "no-ptx: the module is compressed in an unknown way"},
		{all, scribble, "damaged"},
		{all, set64(flagsAt, flagObfuscated), "no-ptx: the module is obfuscated"},
		{all, set64(paddedSizeAt, 1<<40), "damaged: the module at byte 16 is truncated"},
		{all, set64(paddedSizeAt, 1<<64-8), "damaged: the module at byte 16"},
		{all, set32(headerSizeAt, 0), "damaged: the module at byte 16"},
	} {
		for _, name := range c.samples {
			data := sample(t, name)
			c.damage(data[fatbinHeaderSize:])
			var got []string
			spendsLittle(t, func() { got = outline(t, fromBytes(data)) })
			if !strings.HasPrefix(got[0], "x#1 "+c.want) || !slices.Equal(got[1:], abc[1:]) {
				t.Errorf("%s: want %q and two modules, got %q", name, c.want, got)
			}
		}
	}
}

func TestDamagedFatbin(t *testing.T) {
	first, second := fatbinOf(entryOf(kindPTX, sample(t, "a.ptx"))), fatbinOf(entryOf(kindPTX, sample(t, "b.ptx")))
	expect(t, fromBytes(slices.Concat(fatbinOf(), []byte("junk"), first)), "x damaged: the fatbin at byte 16 has a damaged header", abc[0])

	littleEndian.PutUint64(first[8:], 1<<64-1)
	got := outline(t, fromBytes(slices.Concat(first, second)))
	if len(got) != 3 || got[0] != abc[0] || !strings.Contains(got[1], "is truncated") || got[2] != "#2 sm_80 b.ptx" {
		t.Errorf("with a wrong size, got %q", got)
	}
}

// A file that is cut short anywhere gives its first modules and one error, and never a part of a module.
func TestTruncated(t *testing.T) {
	for _, name := range containers {
		if name == "listing.txt" {
			continue // the parser finds that a text ends early
		}
		data := sample(t, name)
		for size := 64; size < len(data); size += 23 {
			got := outline(t, fromBytes(data[:size]))
			modules := slices.DeleteFunc(slices.Clone(got), func(line string) bool { return line[0] != '#' })
			damageCount := len(got) - len(modules)
			betweenMembers := bytes.HasPrefix(data[size+min(58, len(data)-size):], []byte("`\n")) // which nothing can tell
			if !slices.Equal(modules, abc[:len(modules)]) || damageCount > 1 || damageCount == 0 && len(modules) < len(abc) && !betweenMembers {
				t.Fatalf("%s, cut to %d bytes: got %q", name, size, got)
			}
		}
	}
	shared := sample(t, "shared.so")
	expect(t, fromBytes(shared[:len(shared)-10]), append(slices.Clone(abc), "x damaged: the ELF file is truncated")...)
}

// survives checks what must hold for any bytes.
func survives(t *testing.T, data []byte) {
	findings, numbered := 0, 0
	for module, err := range fromBytes(data) {
		findings++
		if (module == nil) == (err == nil) {
			t.Fatalf("got the module %v and the error %v", module, err)
		}
		if err != nil || module.Number == 0 {
			continue
		}
		numbered++
		if module.Number != numbered {
			t.Fatalf("module %d has the number %d", numbered, module.Number)
		}
		if text, err := module.Text(); err == nil && (int64(len(text)) > module.Size || strings.Contains(text, "\x00")) {
			t.Fatalf("a module of %d bytes has the text %q", module.Size, text)
		}
	}
	file, _ := ReadFile("x", bytes.NewReader(data))
	for _, fatbin := range file.Fatbins() {
		if len(fatbin.Modules)+len(fatbin.Images) == 0 {
			t.Fatal("got a fatbin that holds nothing")
		}
	}
	if findings == 0 {
		t.Fatal("got neither a module nor an error")
	}
}

func TestRandomDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range append([]string{"machine/rdc.o", "machine/program.o"}, containers...) {
		clean := sample(t, name)
		for range 200 {
			data := slices.Clone(clean)
			for range 1 + random.IntN(8) {
				data[random.IntN(len(data))] = byte(random.IntN(256))
			}
			survives(t, data)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range append([]string{"thin.a", "a.cubin", "machine/rdc.o", "machine/program.o"}, containers...) {
		f.Add(sample(f, name))
	}
	f.Fuzz(survives)
}
