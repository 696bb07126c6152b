/* The release number. The Makefile reads it from here. */
#pragma once

#define SPELLPRESS_VERSION "1.1.0"
