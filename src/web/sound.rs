//! Short synthesised sounds. All the boards on a page share one audio context.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::contracts::Sound;

const VOLUME: f32 = 0.14;

/// Pitches in hertz, the seconds between them, and the seconds that each rings.
fn tune(sound: Sound) -> (&'static [f32], f64, f64) {
    match sound {
        Sound::Move => (&[392.0], 0.0, 0.09),
        Sound::Capture => (&[392.0, 587.3], 0.07, 0.12),
        Sound::Refusal => (&[174.6, 164.8], 0.08, 0.09),
        Sound::Win => (&[523.3, 659.3, 784.0, 1046.5], 0.1, 0.35),
        Sound::Loss => (&[392.0, 311.1, 261.6], 0.15, 0.35),
        Sound::Draw => (&[440.0, 440.0], 0.17, 0.25),
    }
}

/// Closes the context when the last board that used it has gone.
struct Audio(AudioContext);

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.0.close();
    }
}

thread_local! {
    static SHARED: RefCell<Weak<Audio>> = const { RefCell::new(Weak::new()) };
}

#[derive(Default)]
pub struct Speaker(Option<Rc<Audio>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        // A browser with no audio still plays the game.
        let _ = self.try_play(sound);
    }

    /// Opening the audio device can block for tens of milliseconds, so it is done as a finger or
    /// button goes down, before there is any motion to stall.
    pub fn wake(&mut self) -> Option<&AudioContext> {
        let audio = SHARED
            .with_borrow(Weak::upgrade)
            .or_else(|| Some(Rc::new(Audio(AudioContext::new().ok()?))))?;
        SHARED.set(Rc::downgrade(&audio));
        Some(&self.0.insert(audio).0)
    }

    fn try_play(&mut self, sound: Sound) -> Result<(), JsValue> {
        let context = self.wake().ok_or(JsValue::NULL)?;
        if context.state() != AudioContextState::Running {
            let _ = context.resume()?;
        }

        let (pitches, spacing, length) = tune(sound);
        for (index, &pitch) in pitches.iter().enumerate() {
            ring(context, pitch, context.current_time() + index as f64 * spacing, length)?;
        }
        Ok(())
    }
}

fn ring(context: &AudioContext, pitch: f32, start: f64, length: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    envelope.gain().set_value_at_time(0.0, start)?;
    envelope.gain().linear_ramp_to_value_at_time(VOLUME, start + 0.005)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
