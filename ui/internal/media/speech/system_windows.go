package speech

import (
	"context"
	"fmt"
	"runtime"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
)

// Flags of SpVoice.Speak.
const (
	inBackground = 1
	purgeFirst   = 2
	notXML       = 16
)

const pollMilliseconds = 30

// System speaks with the SAPI voice that the player has chosen.
func System(ctx context.Context, u Utterance) error {
	// COM is set up for a thread. Without an unlock the thread ends with the goroutine, and its COM with it.
	runtime.LockOSThread()
	_ = ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED) // "already set up" is an error too, and a real one shows below
	defer ole.CoUninitialize()
	object, err := oleutil.CreateObject("SAPI.SpVoice")
	if err != nil {
		return fmt.Errorf("SAPI: %w", err)
	}
	defer object.Release()
	voice, err := object.QueryInterface(ole.IID_IDispatch)
	if err != nil {
		return fmt.Errorf("SAPI: %w", err)
	}
	defer voice.Release()
	_, err = voice.CallMethod("Speak", u.Text, inBackground|notXML)
	for err == nil && ctx.Err() == nil {
		var done *ole.VARIANT
		if done, err = voice.CallMethod("WaitUntilDone", pollMilliseconds); err == nil && done.Val != 0 {
			return nil
		}
	}
	if err != nil {
		return fmt.Errorf("SAPI: %w", err)
	}
	_, _ = voice.CallMethod("Speak", "", inBackground|purgeFirst)
	return ctx.Err()
}
