package intop

// ApplyEach is a fast path for [Op.Apply] on each element of some lists, which are at least as long as results.
// It has only the most common operations. For any other, it does nothing and reports false.
func (op Op) ApplyEach(results, a, b, c []uint64) bool {
	a, b, c = a[:len(results)], b[:len(results)], c[:len(results)]
	source, result := op.Source.extender(), op.Result.extender()
	switch op.Kind {
	case Convert:
		for i := range results {
			results[i] = result.extend(source.extend(a[i]))
		}
	case Add:
		for i := range results {
			results[i] = result.extend(a[i] + b[i])
		}
	case Sub:
		for i := range results {
			results[i] = result.extend(a[i] - b[i])
		}
	case Mul:
		for i := range results {
			results[i] = result.extend(source.extend(a[i]) * source.extend(b[i]))
		}
	case MulAdd:
		for i := range results {
			results[i] = result.extend(source.extend(a[i])*source.extend(b[i]) + c[i])
		}
	case And:
		for i := range results {
			results[i] = result.extend(a[i] & b[i])
		}
	case Or:
		for i := range results {
			results[i] = result.extend(a[i] | b[i])
		}
	case Xor:
		for i := range results {
			results[i] = result.extend(a[i] ^ b[i])
		}
	case ShiftLeft:
		for i := range results {
			results[i] = result.extend(a[i] << uint32(b[i]))
		}
	case ShiftRight:
		for i := range results {
			results[i] = result.extend(op.Source.shiftRight(source.extend(a[i]), uint32(b[i])))
		}
	case Select:
		for i := range results {
			results[i] = result.extend(choose(c[i]&1 != 0, a[i], b[i]))
		}
	case Equal, NotEqual:
		for i := range results {
			results[i] = choose((source.extend(a[i]^b[i]) == 0) == (op.Kind == Equal), 1, 0)
		}
	case Less, GreaterEqual:
		for i := range results {
			results[i] = choose((source.rank(a[i]) < source.rank(b[i])) == (op.Kind == Less), 1, 0)
		}
	case Greater, LessEqual:
		for i := range results {
			results[i] = choose((source.rank(a[i]) > source.rank(b[i])) == (op.Kind == Greater), 1, 0)
		}
	default:
		return false
	}
	return true
}

// extender does what [Type.Extend] does, but without a branch.
type extender struct{ mask, sign uint64 }

func (t Type) extender() extender {
	return extender{1<<t.Bits - 1, choose(t.Signed, 1<<(t.Bits-1), 0)}
}

func (e extender) extend(n uint64) uint64 { return e.rank(n) - e.sign }

// rank maps the values of the type to unsigned numbers in the same order, by flipping the sign bit.
func (e extender) rank(n uint64) uint64 { return n&e.mask ^ e.sign }
