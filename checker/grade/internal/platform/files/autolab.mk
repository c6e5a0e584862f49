# Autolab renames this to Makefile, and runs it beside autograde.tar and the student's file.
GRADER := $(CURDIR)/.hanpan-grader

# Keep this below half of the autograder's timeout.
HURRY_AFTER := 150s

export PATH := /usr/local/go/bin:$(PATH)
export GOTOOLCHAIN := local
# A job may have 100 processes and threads in all, however many cores its host has.
export GOMAXPROCS := 2

# The last line of output must be the scores, so make may print nothing after it.
MAKEFLAGS += --no-print-directory
.SILENT:
.PHONY: all

all:
	tar -xmf autograde.tar
	mkdir -p "$(GRADER)/submission"
	find . -mindepth 1 -maxdepth 1 ! -name .hanpan-grader ! -name Makefile ! -name autograde-Makefile ! -name autograde.tar \
		-exec cp -R {} "$(GRADER)/submission/" \;
	HOME="$${HOME:-$(GRADER)}" "$(GRADER)/hanpan" export run autolab "$(GRADER)/submission" --course "$(GRADER)/course.toml" --hurry-after $(HURRY_AFTER)
