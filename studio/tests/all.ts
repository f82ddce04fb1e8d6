// The tests import one browser, so they run as one file.

// oxlint-disable no-unassigned-import
import "./solving.ts";
import "./forms.ts";
import "./offline.ts";
import "./playing.ts";
import "./drawing.ts";
import "./firefox.ts";
