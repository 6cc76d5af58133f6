package flow_test

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// integerTemplates are the instructions of the random programs; see randomBody. The stores only read registers,
// so that the test can compare what is said of several at one place.
var integerTemplates = strings.Split(`mov.b32 R, X; mov.u32 R, %tid.x; mov.u32 R, %tid.y; mov.u32 R, %ntid.x
	mov.u32 R, %laneid; mov.u32 R, %smid; mov.u32 R, tile; mov.u64 D, tile; mov.b64 D, D; mov.b64 D, N
	add.s32 R, R, X; add.s32 R, R, R; sub.s32 R, X, R; sub.s32 R, R, R; add.s64 D, D, D; add.s64 D, D, N; sub.s64 D, D, D
	mul.lo.s32 R, R, X; mul.lo.s64 D, D, N; mad.lo.s32 R, R, X, R; mul.hi.u32 R, R, X; mul.hi.s32 R, R, X
	mul.wide.u32 D, R, X; mul.wide.s32 D, R, X; mad.wide.s32 D, R, X, D; div.s32 R, R, X; rem.u32 R, R, X
	neg.s32 R, R; abs.s32 R, R; min.s32 R, R, X; max.u32 R, R, X; min.u64 D, D, D
	and.b32 R, R, X; or.b32 R, R, X; xor.b32 R, R, X; not.b32 R, R; and.b64 D, D, -32; xor.b64 D, D, D
	shl.b32 R, R, X; shl.b32 R, R, 12; shl.b64 D, D, X; shr.u32 R, R, X; shr.s32 R, R, N; shr.s64 D, D, X
	bfe.u32 R, R, N, N; bfe.u32 R, R, R, N; bfe.s32 R, R, N, N; bfi.b32 R, R, R, N, N; bfi.b32 R, R, R, R, N; popc.b32 R, R
	cvt.s32.s8 R, R; cvt.u16.u32 R, R; cvt.s32.s16 R, R; cvt.u64.u32 D, R; cvt.s64.s32 D, R; cvt.u32.u64 R, D
	cvt.s32.u64 D, D; mov.b64 {R, _}, D; mov.b64 {_, R}, D
	cvta.shared.u64 D, D; cvta.to.shared.u64 D, D; cvta.to.global.u64 D, D
	selp.b32 R, X, X, P; selp.b64 D, D, D, !P; and.pred P, P, P; xor.pred P, P, !P; not.pred P, P
	setp.lt.s32 P, R, X; setp.ls.u32 P, R, X; setp.gt.s32 _|P, R, X; setp.ge.u32 P, R, R; setp.ne.s32 P, R, X
	setp.eq.s32 P, R, R; setp.eq.s64 P, D, D
	ld.param.u32 R, [narrow]; ld.param.s32 D, [narrow]; ld.param.u32 D, [narrow]; ld.param.u64 D, [wide]
	ld.param.u32 R, [wide+4]; ld.global.u32 R, [D]; ld.const.u32 R, [D]
	st.global.v4.b32 [D], {%r0, %r1, %r2, %r3}; st.global.v2.b64 [D], {%d0, %d1}`, ";")

// launch is what all the threads of one run have in common.
type launch struct {
	f            *flow.Function
	random       *rand.Rand
	params       [12]byte // wide, and then narrow
	tile, window uint64   // the address of the variable, and the generic address of shared memory
	sample       *flow.Sample
	uniform      map[string]uint64 // the first value that a thread had, where all must have the same
	precision    precision
}

// precision counts how much flow has said. An analysis that says nothing is never wrong, so the test bounds this too.
type precision struct{ exact, variables, lowBits, uniform, bounded, affine int }

func (p *precision) add(value flow.Value) {
	count := func(total *int, holds bool) {
		if holds {
			*total++
		}
	}
	_, bits := value.LowBits()
	_, _, bounded := value.Range()
	_, affine := value.Strides()
	p.lowBits += bits
	count(&p.exact, value.Rest().ID == 0)
	count(&p.variables, value.Variable() != nil)
	count(&p.uniform, value.Spread() == isa.PerCTA)
	count(&p.bounded, bounded)
	count(&p.affine, affine)
}

const blockX, blockY = 24, 3

// thread interprets a function, and compares each value that it reads or writes with what flow says of it.
type thread struct {
	*launch
	number    int
	registers []uint64
	trips     map[*flow.Loop]int
	trip      *flow.Values // of the trip that the thread is on, or nil once it goes round a second loop
	tripLoop  *flow.Loop
}

// run returns the first thing that flow has wrong.
func (l *launch) run(number int) error {
	t := thread{launch: l, number: number, trips: map[*flow.Loop]int{}, trip: l.f.Values().FirstTrip()}
	fixed := map[string]uint64{
		"%tid.x": uint64(number % blockX), "%tid.y": uint64(number / blockX), "%ntid.x": blockX,
		"%laneid": uint64(number % 32), "tile": l.tile, "wide": 0, "narrow": 8,
	}
	for _, name := range l.f.Graph.Names {
		value, ok := fixed[name.String()]
		if !ok {
			value = l.random.Uint64()
		}
		t.registers = append(t.registers, value)
	}
	block := l.f.Graph.Blocks[0]
	for range 30 {
		taken := false
		for i := range block.Instructions {
			in := &block.Instructions[i]
			runs := in.Guard == nil || t.registers[in.Refs[0].Name]&1 != 0 != in.Guard.Negated
			if err := t.step(in, runs); err != nil {
				return fmt.Errorf("thread %d, instruction %d (%s): %w", number, in.Index, in.Mnemonic, err)
			}
			taken = runs && in.Entry.Effects().Control != ""
		}
		if len(block.Succs) == 0 || taken && block.Exit != "" {
			break
		}
		next := block.Succs[0].To
		if taken {
			next = block.Succs[len(block.Succs)-1].To
		}
		t.jump(block, next)
		block = next
	}
	return nil
}

func (t *thread) jump(from, to *analysis.Block) {
	loop, isBackEdge := t.f.LoopOf(to), slices.Index(t.f.Order(), to) <= slices.Index(t.f.Order(), from)
	for entered := loop; entered != nil && !entered.Contains(from); entered = entered.Parent {
		t.trips[entered] = 0
	}
	if isBackEdge {
		t.trips[loop]++
	}
	switch {
	case t.trip == nil:
	case t.tripLoop != nil && (!t.tripLoop.Contains(to) || isBackEdge && t.tripLoop != loop):
		t.trip = nil
	case isBackEdge:
		t.trip, t.tripLoop = t.trip.NextTrip(loop), loop
	}
}

func (t *thread) step(in *analysis.Instruction, runs bool) error {
	for _, ref := range in.Refs {
		if t.f.Graph.Names[ref.Name].String() == "%smid" {
			t.registers[ref.Name] = t.random.Uint64N(4)
		}
	}
	if err := t.compare(in, isa.RoleRead); err != nil {
		return err
	}
	if runs && in.Entry.Role(0) == isa.RoleWritten {
		result := t.compute(in)
		for _, ref := range in.Refs {
			switch {
			case ref.Operand == 0:
				t.registers[ref.Name] = result >> (32 * ref.Element)
			case ref.Role == isa.RoleWritten: // the second result of a comparison
				t.registers[ref.Name] = ^result
			}
		}
	}
	return t.compare(in, isa.RoleWritten)
}

// compute returns an instruction's result. Package intop has its own test against the manual.
func (t *thread) compute(in *analysis.Instruction) uint64 {
	var sources []uint64
	for i, operand := range in.Operands {
		if in.Entry.Role(i) == isa.RoleRead {
			sources = append(sources, t.evaluate(in, i, operand))
		}
	}
	sources = append(sources, 0, 0, 0)
	a := sources[0]
	if op, ok := intop.Of(in.Entry); ok {
		if result, defined := op.Apply(a, sources[1], sources[2], sources[3]); defined {
			return result
		}
		return 1<<64 - 1 // a division by zero
	}
	switch name := string(in.Mnemonic); {
	case name == "popc.b32":
		return uint64(bits.OnesCount32(uint32(a)))
	case name == "cvta.shared.u64":
		return a + t.window
	case name == "cvta.to.shared.u64":
		return a - t.window
	case name == "ld.global.u32":
		return t.random.Uint64()
	case name == "ld.const.u32":
		hash := fnv.New64()
		fmt.Fprint(hash, a)
		return hash.Sum64()
	case strings.HasPrefix(name, "ld.param"):
		var value uint64
		for i, b := range t.params[a:min(a+8, 12)] {
			value |= uint64(b) << (8 * i)
		}
		return intop.TypeOf(in.Entry.Type(0)).Extend(value)
	}
	return a
}

func (t *thread) evaluate(in *analysis.Instruction, i int, e ast.Expr) uint64 {
	n, _ := in.Immediate(e)
	for _, ref := range in.Refs {
		if int(ref.Operand) == i {
			n = t.registers[ref.Name]
		}
	}
	if address, ok := e.(*ast.Address); ok {
		offset, _ := ast.Eval(address.Offset)
		n += offset.Bits
	}
	if ast.ShapeOf(e) == isa.ShapeNot {
		return ^n
	}
	return n
}

// compare tests all that is said of the registers that in reads, or of those that it has written.
func (t *thread) compare(in *analysis.Instruction, role isa.Role) error {
	for _, values := range []*flow.Values{t.f.Values(), t.trip} {
		rests := map[string]uint64{}
		for r, ref := range in.Refs {
			name := t.f.Graph.Names[ref.Name]
			if values == nil || ref.Role != role || !name.IsRegister() {
				continue
			}
			value := values.Read(in, r)
			if role == isa.RoleWritten {
				value = values.Of(t.f.Chains().Written(in, r))
			}
			place := fmt.Sprint(in.Index, r, values == t.trip, t.iterationsAt(in.Block))
			if err := t.compareOne(value, t.registers[ref.Name], name.Symbol.Type.Bits(), place, rests); err != nil {
				return fmt.Errorf("%v is %#x, and is said to be %v (on one trip: %v): %w", name, t.registers[ref.Name], value, values == t.trip, err)
			}
		}
	}
	return nil
}

// iterationsAt tells apart the times that a thread comes to a block. An irreducible loop has no trips to count.
func (t *thread) iterationsAt(b *analysis.Block) (trips []int) {
	for loop := t.f.LoopOf(b); loop != nil; loop = loop.Parent {
		trips = append(trips, t.trips[loop])
		if loop.Irreducible {
			return []int{t.random.Int()}
		}
	}
	return trips
}

func (t *thread) compareOne(value flow.Value, actual uint64, width int, place string, rests map[string]uint64) error {
	mask := uint64(1)<<width - 1
	known := t.sample.Column(value).At(t.number)
	remainder := (actual - uint64(known)) & mask // the variable and the rest
	rest, variable := remainder, ""
	if _, generic := value.Space(); value.Variable() != nil {
		rest, variable = (rest-t.tile)&mask, fmt.Sprint("tile", generic)
		if space, _ := value.Space(); generic && space == isa.Shared {
			rest = (rest - t.window) & mask
		}
	}
	same := func(seen map[string]uint64, n uint64, key ...any) bool {
		text := fmt.Sprint(key...)
		if _, ok := seen[text]; !ok {
			seen[text] = n
		}
		return seen[text] == n
	}
	sameIn := func(spread isa.Spread, n uint64, what string) bool {
		group := map[isa.Spread]int{isa.PerCTA: -1, isa.PerWarp: t.number / 32}
		return spread == isa.PerThread || same(t.uniform, n, what, group[spread], " ", place)
	}
	constant, isConstant := value.Constant()
	low, count := value.LowBits()
	least, most, bounded := value.Range()
	strides, isAffine := value.Strides()
	affine := value.Offset() + strides[0]*int64(t.number%blockX) + strides[1]*int64(t.number/blockX)
	for _, claim := range []struct {
		name  string
		holds bool
	}{
		{"Constant", !isConstant || uint64(constant)&mask == actual&mask},
		{"no rest", value.Rest().ID != 0 || rest == 0},
		{"Rest.ID", same(rests, rest, value.Rest().ID, variable, width)},
		{"Rest.Zeros", bits.TrailingZeros64(remainder) >= min(value.Rest().Zeros, width)},
		{"Rest.Spread", sameIn(value.Rest().Spread, remainder, "rest")},
		{"Spread", sameIn(value.Spread(), actual&mask, "all")},
		{"LowBits", actual&(1<<count-1) == low},
		{"Range", !bounded || least <= known && known <= most},
		{"Strides", !isAffine || uint64(affine-known)&mask == 0},
	} {
		if !claim.holds {
			return fmt.Errorf("%s is wrong", claim.name)
		}
	}
	t.precision.add(value)
	return nil
}

func TestValuesAgainstInterpreter(t *testing.T) {
	const start = `mov.u32 %r0, %tid.x; ld.param.u32 %r1, [narrow]; mov.b32 %r2, 8; shl.b32 %r3, %r1, 4;
		setp.lt.s32 %p0, %r0, 3; setp.lt.s32 %p1, %r1, 9; cvta.shared.u64 %d0, tile;` + "\n"
	var all []string
	for _, line := range integerTemplates {
		all = append(all, strings.Split(line, "\n")...)
	}
	l := launch{sample: flow.NewSample(blockX, blockY, 1), window: 0x7f12_3400_0000, tile: 0x410}
	for seed := range uint64(600) {
		l.random, l.uniform = rand.New(rand.NewPCG(seed, 4)), map[string]uint64{}
		// A few kinds of instruction in each program make it likely that one feeds another of its kind.
		var templates []string
		for range 3 + l.random.IntN(12) {
			templates = append(templates, all[l.random.IntN(len(all))])
		}
		body := start + randomBody(l.random, templates, seed%2 == 0)
		l.f = lastFunction(t, ".shared .align 16 .b8 tile[64];\n.entry k(.param .u64 wide, .param .u32 narrow) {\n"+declarations+body+"}")
		for i := range 3 {
			word := []uint32{0, 5, 12, 1<<31 - 1, 1 << 31, 1<<32 - 1, l.random.Uint32()}[l.random.IntN(7)]
			copy(l.params[4*i:], []byte{byte(word), byte(word >> 8), byte(word >> 16), byte(word >> 24)})
		}
		for _, number := range []int{0, 1, 7, 33, 71} {
			if err := l.run(number); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, body)
			}
		}
	}
	got, least := l.precision, precision{exact: 120552, variables: 26113, lowBits: 1229592, uniform: 174839, bounded: 380430, affine: 339680}
	if got.exact < least.exact || got.variables < least.variables || got.lowBits < least.lowBits ||
		got.uniform < least.uniform || got.bounded < least.bounded || got.affine < least.affine {
		t.Errorf("flow knows %+v, but it used to know %+v", got, least)
	}
}
