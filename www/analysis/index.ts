// The entry of boardlet-analysis.js: analysis, review and the search explorer.

import type { PanelContext, PanelName, TeachingPanel } from "../element/teaching-types";
import { AnalysisPanel } from "./analysis";
import styles from "./analysis.css";
import { clearBadges } from "./badges";
import { ExplorerPanel } from "./explorer/panel";
import { ReviewPanel } from "./review";

const PANELS = { analysis: AnalysisPanel, review: ReviewPanel, search: ExplorerPanel };

export function open(name: PanelName, context: PanelContext): TeachingPanel {
  const page = context.root.querySelector(`[data-page="${name}"]`) as HTMLElement;
  const shadow = context.root.parentNode as ShadowRoot;
  const sheet = new (context.root.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];

  const panel: TeachingPanel = new PANELS[name](page, context);
  panel.update();
  return {
    update: () => panel.update(),
    close() {
      panel.close();
      page.replaceChildren();
      clearBadges(context.root);
      shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
    },
  };
}
