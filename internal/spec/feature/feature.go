// Package feature has the requirements and limits that hand-written code asks for by name, such as the version that
// brought a timestamp in .file. They are generated from the "feature" and "limit" facts of ptx.peg.
package feature
