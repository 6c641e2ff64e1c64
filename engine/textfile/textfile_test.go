package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestEveryEncodingAndLineEndReadsAlike(t *testing.T) {
	for _, data := range []string{
		"é\n", "é\r", "\uFEFFé\r\n", "\uFEFF\uFEFFé\r\r\n", "\xFF\xFE\xE9\x00\n\x00", "\xFE\xFF\x00\xE9\x00\n",
	} {
		if text, err := Read(strings.NewReader(data), 20); text != "é\n" || err != nil {
			t.Errorf("%q gives %q, %v", data, text, err)
		}
	}
	if _, err := Read(strings.NewReader("abc"), 2); !errors.As(err, new(*SizeError)) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestAFullDiskOnWindowsIsAFullDisk(t *testing.T) {
	const errorDiskFull = syscall.Errno(112)
	wrapped := &os.PathError{Op: "write", Err: errorDiskFull}
	if !errors.Is(portable(wrapped, "windows"), syscall.ENOSPC) || errors.Is(portable(wrapped, "linux"), syscall.ENOSPC) {
		t.Error("the code is not translated on Windows, and there alone")
	}
}

func TestAReplacedFileStaysPrivateAndNoScratchFileIsLeft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "private")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), Write(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	info, _ := os.Stat(path)
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || info.Size() != 3 || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the folder holds %v, and the file has mode %v", entries, info.Mode())
	}
}

func TestACloudFileIsAFileAndAPipeOrJunctionIsNot(t *testing.T) {
	for mode, want := range map[os.FileMode]bool{0o644: true, os.ModeIrregular | 0o666: true, os.ModeNamedPipe: false, os.ModeIrregular | os.ModeDir: false} {
		if IsFile(mode) != want {
			t.Errorf("%v is a file: %v", mode, !want)
		}
	}
}
