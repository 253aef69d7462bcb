// How to start each browser that ./dev found, kept off the network.

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  // Whatever a later Firefox adds to those finds no host, directly or through a proxy.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

export const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    // Without this, a released Firefox ignores services.settings.server.
    environment: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      },
    },
  },
  // Its driver knows where MiniBrowser is. That has no headless mode, so ./dev gives it a display.
  webkit: {
    driver: "WebKitWebDriver",
    environment: { GDK_BACKEND: "x11" },
    capabilities: {},
  },
};
