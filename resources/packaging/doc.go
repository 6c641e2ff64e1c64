// Package packaging holds the scripts and templates that build and check the
// installers. Its only Go code is the tests of those scripts.
package packaging
