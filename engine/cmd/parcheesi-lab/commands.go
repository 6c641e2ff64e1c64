package main

// commands is every command, in the order of the help.
var commands = []command{
	pipeCommand,
	replayCommand,
	verifyCommand,
	matchCommand,
	trainCommand,
	reviewCommand,
	householdCommand,
	tourCommand,
}
