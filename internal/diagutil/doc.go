// Package diagutil completes and prints diagnostics.
//
// It tells whether a node's position can be trusted, adds notes that point at nodes, and adds the line of CUDA or other
// source that a .loc gives for an instruction. It writes a diagnostic for a terminal, or as JSON.
package diagutil
