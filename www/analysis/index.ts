// The entry of boardlet-analysis.js: analysis, review and the search explorer.

import { AnalysisPanel } from "./analysis";
import styles from "./analysis.css";
import { clearBadges } from "./badges";
import type { Desk, Lesson, PanelName } from "./desk";
import { ExplorerPanel } from "./explorer/panel";
import { ReviewPanel } from "./review";

const PANELS = { analysis: AnalysisPanel, review: ReviewPanel, search: ExplorerPanel };

export function open(name: PanelName, desk: Desk): Lesson {
  const page = desk.root.querySelector(`[data-page="${name}"]`) as HTMLElement;
  const shadow = desk.root.parentNode as ShadowRoot;
  const sheet = new (desk.root.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];

  const panel: Lesson = new PANELS[name](page, desk);
  panel.update();
  return {
    update: () => panel.update(),
    close() {
      panel.close();
      page.replaceChildren();
      clearBadges(desk.root);
      shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
    },
  };
}
