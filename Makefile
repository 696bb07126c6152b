# Spellpress. `make deps site` installs what is missing, builds, and builds this site into out/.

BUILD ?= build
CFLAGS ?= -O3 -fno-plt -g
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*SPELLPRESS_VERSION "\(.*\)"/\1/p' src/base/version.h)

# Use every core, unless the command line gives -j, or `clean` has to finish before another goal.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# One short line for each file. `make V=1` shows the commands, and `make -s` nothing.
Q = $(if $(V),,@)
SAY = @$(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),:,printf '  %-6s %s\n')

PACKAGES = libcmark libxml-2.0 libpcre2-8 libcjson yaml-0.1 libzip libutf8proc libxxhash \
           harfbuzz fontconfig libpng libjpeg libexif libdeflate libmicrohttpd
OTHER_LIBRARIES = -lhpdf -lcsv -lhyphen -lm

PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES) 2>/dev/null))
LANGUAGE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests $(PACKAGE_FLAGS)
WARNINGS = -Wall -Wextra -Wshadow
LIBRARIES := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null) $(OTHER_LIBRARIES)

# `make test BUILD=build/asan SANITIZE=address,undefined`, or SANITIZE=thread.
ifdef SANITIZE
SANITIZER_FLAGS = -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer \
                  $(if $(findstring address,$(SANITIZE)),-DARENA_SEPARATE_BLOCKS)
endif

COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(SANITIZER_FLAGS) $(CPPFLAGS) $(CFLAGS) -pthread
LINK = $(CC) $(SANITIZER_FLAGS) $(CFLAGS) $(LDFLAGS) -pthread

SOURCES := $(sort $(shell find src -name '*.c'))
CLI_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter src/cli/%,$(SOURCES)))
CORE_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/cli/%,$(SOURCES)))
SUPPORT_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
UNIT_TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
FUZZERS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))

.PHONY: all site deps test unit-tests fuzz fuzzers coverage bench lint format install uninstall dist \
        deb clean print-flags have-build-deps always
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(BUILD)/spellpress

site: $(BUILD)/spellpress
	$(BUILD)/spellpress build

# The only target that installs packages: those that the other goals need, or else all.
deps:
	.ci/deps install $(if $(filter-out deps,$(MAKECMDGOALS)),build $(filter test lint deb,$(MAKECMDGOALS)))

have-build-deps: | $(filter deps,$(MAKECMDGOALS))
	@CC='$(CC) $(CPPFLAGS)' .ci/deps check $(PACKAGES)

# The libraries' flags were looked up before `deps` ran, so the recipes must look them up again.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
PACKAGE_FLAGS = $$(pkg-config --cflags $(PACKAGES) | sed 's/-I\//-isystem \//g')
LIBRARIES = $$(pkg-config --libs $(PACKAGES)) $(OTHER_LIBRARIES)
endif

$(BUILD)/%.o: %.c | have-build-deps
	@mkdir -p $(@D)
	$(SAY) CC $<
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

# It is written only when it differs, so that an unchanged tree is not linked again.
$(BUILD)/origin.txt: always
	@mkdir -p $(@D)
	@sh src/origin.sh > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# Folders are listed too, so that removing a file makes it again.
$(BUILD)/embedded.c: $(BUILD)/origin.txt $(shell find src templates themes ! -name '.*')
	$(SAY) EMBED "templates and themes"
	$(Q)sh src/embed.sh $< > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c | have-build-deps
	$(Q)$(COMPILE) -c $< -o $@

$(BUILD)/libspellpress.a: $(CORE_OBJECTS) $(BUILD)/embedded.o
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/spellpress: $(CLI_OBJECTS) $(BUILD)/libspellpress.a
	$(SAY) LINK $@
	$(Q)$(LINK) $^ $(LIBRARIES) -o $@

$(UNIT_TESTS): %: %.o $(SUPPORT_OBJECTS) $(BUILD)/libspellpress.a
	$(SAY) LINK $@
	$(Q)$(LINK) $^ $(LIBRARIES) -lcmocka -o $@

unit-tests: $(UNIT_TESTS)

test: $(BUILD)/spellpress $(UNIT_TESTS)
	tests/run $(BUILD) $(SUITES)

$(FUZZERS): %: %.o $(BUILD)/libspellpress.a
	$(SAY) LINK $@
	$(Q)$(LINK) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

fuzzers: $(FUZZERS)

# `make fuzz SECONDS=300 TARGETS="query conf"`; by default a minute for each target. Under
# sanitizers, clang cannot unroll the loops that ask for it, and would warn of each.
fuzz:
	$(MAKE) fuzzers CC='clang -Wno-pass-failed' BUILD=build/fuzz \
	    SANITIZE=fuzzer-no-link,address,undefined
	tests/fuzz/run build/fuzz $(or $(SECONDS),60) $(TARGETS)

# Line coverage of src/ by all the tests. It needs gcovr.
coverage:
	rm -rf build/coverage
	$(MAKE) test BUILD=build/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic'
	gcovr --filter src/ --gcov-ignore-parse-errors --txt build/coverage/missed.txt \
	      --print-summary build/coverage

# `make bench`, or on spells of your own: `make bench SHEET=spells.csv`.
bench: $(BUILD)/spellpress
	SPELLPRESS=$(abspath $<) node tests/bench/bench.js $(SHEET)

lint: | have-build-deps
	.ci/lint $(FILES)

format:
	find src tests -name node_modules -prune -o -name '*.[ch]' -print | xargs clang-format -i

INSTALLED = $(DESTDIR)$(PREFIX)
MANUAL = $(INSTALLED)/share/doc/spellpress

install: $(BUILD)/spellpress
	cd $(BUILD) && ./spellpress --man > spellpress.1
	mkdir -p "$(INSTALLED)/bin" "$(INSTALLED)/share/man/man1" "$(MANUAL)" \
	         "$(INSTALLED)/share/bash-completion/completions"
	install -m 755 $< "$(INSTALLED)/bin/spellpress"
	install -m 644 $(BUILD)/spellpress.1 "$(INSTALLED)/share/man/man1"
	install -m 644 src/cli/completion.bash "$(INSTALLED)/share/bash-completion/completions/spellpress"
	install -m 644 README.md LICENSE "$(MANUAL)"
	cp -R docs templates themes "$(MANUAL)"

uninstall:
	rm -f "$(INSTALLED)/bin/spellpress" "$(INSTALLED)/share/man/man1/spellpress.1" \
	      "$(INSTALLED)/share/bash-completion/completions/spellpress"
	rm -rf "$(MANUAL)"

# A package for the Debian or Ubuntu release that it is built on.
deb: $(BUILD)/spellpress
	$(Q)rm -rf $(BUILD)/package
	$(Q)$(MAKE) -s install DESTDIR=$(BUILD)/package PREFIX=/usr
	$(Q).ci/deb $(BUILD)/package $(VERSION) $(BUILD)

# The last commit as a tarball.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=spellpress-$(VERSION)/ -o $(BUILD)/spellpress-$(VERSION).tar.gz HEAD

print-flags:
	@echo $(LANGUAGE_FLAGS) $(WARNINGS)

clean:
	rm -rf $(BUILD)

-include $(patsubst %.o,%.d,$(CLI_OBJECTS) $(CORE_OBJECTS) $(SUPPORT_OBJECTS))
-include $(UNIT_TESTS:=.d) $(FUZZERS:=.d)
