# Everything is built in the release profile, so that wasmtime is compiled once.
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
CARGO_FLAGS := --release --locked
WITH_NODE := PATH="$$(tools/node-path)" && export PATH &&
PNPM := $(WITH_NODE) pnpm
NODE := $(WITH_NODE) node
BUILDER := cargo run $(CARGO_FLAGS) --quiet --package skillbox-builder --
COMPONENTS := gate groups preferences recursive search
TEST_COMPONENTS := rogue-provider rogue-policy nosy drafts
FORMATTED := dsh-plugin/src dsh-plugin/build tests/dsh tests/windows tests/vocabulary bench eslint.config.js

.PHONY: test lint test-rust test-dsh test-windows test-vocabulary dist bench fuzz api screenshots format
.NOTPARALLEL:

test: lint test-rust test-dsh

lint: dsh-plugin/generated
	cargo fmt --all --check
	cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir target --no-default-features -- --deny warnings
	tools/check-other-systems
	$(PNPM) exec prettier --log-level warn --check $(FORMATTED)
	$(PNPM) exec tsc
	$(PNPM) exec eslint --max-warnings 0

test-rust:
	cargo test $(CARGO_FLAGS)
	cargo test --locked --workspace --exclude skillbox --exclude skillbox-builder

test-dsh: dist
	tools/need-chromium
	$(BUILDER) target/test-components/wasm $(TEST_COMPONENTS)
	$(NODE) dsh-plugin/build/transpile.ts target/test-components/node target/test-components/wasm/*.wasm
	$(NODE) --test --test-concurrency=1 --test-reporter=spec 'tests/dsh/*.test.ts'

# Runs DSH on Node for Windows, under Wine.
test-windows: dist
	$(NODE) --test --test-concurrency=1 --test-reporter=spec 'tests/windows/*.test.ts'

# Needs Python 3 with venv, and downloads several gigabytes.
test-vocabulary:
	$(NODE) --test --test-reporter=spec tests/vocabulary/rebuild.test.ts

dist: dsh-plugin/generated
	cargo build $(CARGO_FLAGS)
	rm -rf dist dsh-plugin/lib
	$(BUILDER) dist $(COMPONENTS)
	strip -o dist/skillbox target/release/skillbox
	tar -czf dist/skillbox-wit-$(VERSION).tar.gz wit
	$(NODE) dsh-plugin/build/transpile.ts dsh-plugin/lib/components dist/*.wasm
	$(BUILDER) target/for-node settings-for-node
	$(NODE) dsh-plugin/build/transpile.ts dsh-plugin/lib target/for-node/settings-for-node.wasm
	$(NODE) dsh-plugin/build/bundle.ts
	cp LICENSE dsh-plugin/
	$(PNPM) --dir dsh-plugin pack --pack-destination ../dist >/dev/null
	cd dist && shasum -a 256 * >SHA256SUMS
	tools/git-package dist/dsh-skillbox-*.tgz dist/dsh-skillbox.git

bench: dist
	tools/need-chromium
	$(NODE) bench/main.ts $(ONLY)

# Needs cargo-fuzz.
fuzz: SECONDS = 600
fuzz:
	cd tests/fuzz && for target in frontmatter skillset settings; do \
		RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir . --sanitizer none $$target -- \
			-dict=words.dict -timeout=5 -max_total_time=$(SECONDS) || exit; \
	done

api:
	SKILLBOX_WRITE_API=1 cargo test --package skillbox-api

screenshots: dist
	$(NODE) tests/dsh/screenshots.ts

format: node_modules
	cargo fmt --all
	cargo fmt --manifest-path tests/fuzz/Cargo.toml
	$(PNPM) exec prettier --log-level warn --write $(FORMATTED)

node_modules: package.json pnpm-lock.yaml
	$(PNPM) install --frozen-lockfile
	touch $@

dsh-plugin/generated: node_modules $(wildcard wit/*.wit) host-settings/for-node/settings.wit
	rm -rf $@
	$(PNPM) exec jco types wit --world-name everything --out-dir $@ --quiet
	$(PNPM) exec jco types host-settings/for-node/settings.wit --out-dir $@/settings --quiet
