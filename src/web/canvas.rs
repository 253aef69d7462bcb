//! Decides when the board is painted, and at what resolution. An idle board is never painted.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement, ResizeObserver};

use super::dom::{self, Listener};
use super::page::Page;
use super::painter::{self, Frame};
use crate::board::Picture;
use crate::contracts::{Area, Point, Scene};

/// Larger canvases fail on phones.
const MOST_PIXELS_ACROSS: f64 = 4096.0;

pub struct Canvas {
    state: Rc<RefCell<State>>,
    resizes: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _listeners: [Listener; 2],
}

/// What a canvas shares with the callbacks that paint it.
struct State {
    canvas: HtmlCanvasElement,
    /// Holds the cells. The canvas stays put behind it, and shows the part that is scrolled to.
    scroller: HtmlElement,
    page: Page,
    scene: Scene,
    dark: bool,
    revision: u32,
    /// When the scene's motions began, while they last.
    began: Option<f64>,
    carried: Option<(String, Point)>,
    on_frame: Closure<dyn Fn()>,
    requested_frame: Option<i32>,
    /// The scene has changed, and a painting of it is on its way.
    is_stale: bool,
}

impl Canvas {
    pub fn new(canvas: HtmlElement, scroller: HtmlElement, page: Page) -> Self {
        let state = Rc::new_cyclic(|weak| {
            RefCell::new(State {
                canvas: canvas.clone().unchecked_into(),
                scroller: scroller.clone(),
                page,
                scene: Scene::default(),
                dark: false,
                revision: 0,
                began: None,
                carried: None,
                on_frame: Closure::new(repaint(weak.clone())),
                requested_frame: None,
                is_stale: false,
            })
        });

        // This also paints a board that started in a hidden tab or a closed section.
        let on_resize = Closure::<dyn Fn()>::new(repaint(Rc::downgrade(&state)));
        let resizes = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        resizes.observe(&canvas);
        let listeners =
            [(&canvas, "contextrestored"), (&scroller, "scroll")].map(|(target, kind)| {
                let repaint = repaint(Rc::downgrade(&state));
                Listener::new(target, kind, Box::new(move |_| repaint()))
            });
        Self { state, resizes, _on_resize: on_resize, _listeners: listeners }
    }

    pub fn show(&self, Picture { scene, revision, animates }: Picture, dark: bool) {
        let mut state = self.state.borrow_mut();
        if std::mem::replace(&mut state.revision, revision) != revision {
            state.began = (animates && !prefers_reduced_motion()).then(js_sys::Date::now);
        }
        let spotlight = scene.spotlight.filter(|&spot| Some(spot) != state.scene.spotlight);
        state.scene = scene;
        state.dark = dark;
        if let Some(spot) = spotlight {
            state.bring_into_view(spot);
        }
        drop(state);
        self.paint_soon();
    }

    /// Painting forces a layout, so a script that makes many changes at once pays for it once.
    /// Waiting for a frame would not do: one never comes to an iframe that is out of sight.
    fn paint_soon(&self) {
        if !std::mem::replace(&mut self.state.borrow_mut().is_stale, true) {
            let paint = Closure::once_into_js(repaint(Rc::downgrade(&self.state)));
            dom::window().queue_microtask(paint.unchecked_ref());
        }
    }

    /// Displaces what a target holds, by a share of the board's width and height.
    pub fn carry(&self, carried: Option<(String, Point)>) {
        self.state.borrow_mut().carried = carried;
        self.paint_soon();
    }
}

fn prefers_reduced_motion() -> bool {
    let query = dom::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn repaint(state: std::rc::Weak<RefCell<State>>) -> impl Fn() {
    move || {
        if let Some(state) = state.upgrade() {
            state.borrow_mut().paint();
        }
    }
}

impl State {
    fn paint(&mut self) {
        self.is_stale = false;
        self.cancel_frame();
        let elapsed =
            self.began.map_or(f32::INFINITY, |began| (js_sys::Date::now() - began) as f32);
        if (0.0..self.scene.duration()).contains(&elapsed) {
            let callback = self.on_frame.as_ref().unchecked_ref();
            self.requested_frame = dom::window().request_animation_frame(callback).ok();
        } else {
            self.began = None;
        }
        if self.fit() {
            let elapsed = if self.began.is_some() { elapsed } else { f32::INFINITY };
            let frame = Frame {
                view: self.view(),
                dark: self.dark,
                elapsed,
                carried: self.carried.as_ref(),
                say: &|message| self.page.say(message),
            };
            painter::paint(&self.canvas, &self.scene, &frame);
        }
    }

    fn units_per_pixel(&self) -> f32 {
        self.scene.width / dom::find(&self.scroller, ".cells").offset_width().max(1) as f32
    }

    /// The part of the scene that the canvas shows.
    fn view(&self) -> Area {
        if !self.scene.pans {
            return Area::new(0.0, 0.0, self.scene.width, self.scene.height);
        }
        let scroller = &self.scroller;
        let scale = self.units_per_pixel();
        let pixels = [
            scroller.scroll_left(),
            scroller.scroll_top(),
            scroller.offset_width(),
            scroller.offset_height(),
        ];
        let [x, y, width, height] = pixels.map(|pixels| pixels as f32 * scale);
        Area::new(x, y, width, height)
    }

    fn bring_into_view(&self, spot: Point) {
        let view = self.view();
        let scale = self.units_per_pixel();
        if !view.inset(1.0).contains(spot) {
            let corner = spot.shifted(-view.width / 2.0, -view.height / 2.0);
            self.scroller
                .scroll_to_with_x_and_y((corner.x / scale).into(), (corner.y / scale).into());
        }
    }

    /// Gives the canvas a pixel for each of the screen's. False while it has no size.
    fn fit(&self) -> bool {
        let shown = self.canvas.get_bounding_client_rect();
        let ratio = dom::window().device_pixel_ratio();
        // A page that scales the board up needs more; one that scales it down may be animating.
        let pixels = |shown: f64, laid_out: i32| {
            let length = if shown > f64::from(laid_out - 1) { shown } else { laid_out.into() };
            (length * ratio).round().min(MOST_PIXELS_ACROSS) as u32
        };
        let width = pixels(shown.width(), self.canvas.client_width());
        let height = pixels(shown.height(), self.canvas.client_height());
        let has_size = width > 0 && height > 0;
        if has_size && (width, height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        has_size
    }

    fn cancel_frame(&mut self) {
        if let Some(requested) = self.requested_frame.take() {
            dom::window().cancel_animation_frame(requested).unwrap_throw();
        }
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.resizes.disconnect();
        self.state.borrow_mut().cancel_frame();
    }
}
