/* The files that pages load: the stylesheet, scripts and images. */
#pragma once

#include "site/web/page.h"

void assets_plan(Web *web);
