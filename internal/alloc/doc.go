// Package alloc helps to allocate memory for large inputs. It tells how much a reader holds before it is read, and makes
// the first use of new memory cheaper.
package alloc
