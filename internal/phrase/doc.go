// Package phrase has helpers for writing messages: quoting, lists, plurals and spelling suggestions. It also makes a
// user's text safe to print, by replacing the control characters that a terminal would obey.
package phrase
