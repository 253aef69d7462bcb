// The entry of site.js.

import "./home";
import "../builder";

// A page from disk or from plain http cannot be installed, and works as before.
if (location.protocol !== "file:") navigator.serviceWorker?.register("offline.js").catch(() => {});
