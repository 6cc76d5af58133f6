// Package check says whether a parsed PTX module is valid, as ptxas would, and resolves its names.
package check
