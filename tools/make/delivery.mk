VERSION := $(shell sed -n 's/.*"version": "\(.*\)".*/\1/p' package.json)
RELEASE := texelscope-$(VERSION)

# The source archive holds what is committed.
.PHONY: package
package: page
	@rm -rf build/package && mkdir -p build/package && cp -R dist build/package/texelscope
	@cd build/package && zip -qr -m $(RELEASE)-page.zip texelscope
	@git archive --prefix=$(RELEASE)/ -o build/package/$(RELEASE)-source.tar.gz HEAD
	@ls build/package/*
