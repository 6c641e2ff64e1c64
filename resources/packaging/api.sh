#!/usr/bin/env bash
# Fails if a program written against the release would no longer compile.
# released-api has the release's API, a file for each package. A new release writes it anew with --write.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/common.sh"

API=resources/packaging/released-api

if [ "${1-}" = --write ]; then
	for package in $(go list -f '{{if ne .Name "main"}}{{.ImportPath}}{{end}}' ./... | grep -v /internal/); do
		GOFLAGS=-trimpath go_tool "$APIDIFF" -w "$API/${package//\//-}.api" "$package"
	done
	exit
fi

say "apidiff"
for file in "$API"/*.api; do
	package=$(basename "$file" .api)
	changes=$(go_tool "$APIDIFF" -incompatible "$file" "${package//-//}")
	[ -z "$changes" ] || die "${package//-//} breaks the release's API:"$'\n'"$changes"
done
