//! Reads a JavaScript value into a Rust type.
//!
//! serde-wasm-bindgen's reader explains its errors, for which it needs a formatter of floats and
//! much else: 12 KB of the first download. Our values come from generated types, and cannot be wrong.

use std::fmt::Display;

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    T::deserialize(Reader(value)).expect_throw("a value does not have its generated type")
}

struct Reader(JsValue);

#[derive(Debug, thiserror::Error)]
#[error("")]
struct WrongType;

impl de::Error for WrongType {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

impl Reader {
    fn text(self) -> Result<String, WrongType> {
        self.0.as_string().ok_or(WrongType)
    }

    fn fields<'de>(self) -> impl de::MapAccess<'de, Error = WrongType> {
        let entries = Object::entries(self.0.unchecked_ref()).into_iter();
        let pairs = entries.map(Array::unchecked_from_js);
        MapDeserializer::new(pairs.map(|pair| (Reader(pair.get(0)), Reader(pair.get(1)))))
    }
}

impl IntoDeserializer<'_, WrongType> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, WrongType>;
type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for Reader {
    type Error = WrongType;

    // Only whole numbers cross this way.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit_struct tuple_struct map
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_i64(self.0.as_f64().ok_or(WrongType)? as i64)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_bool(self.0.is_truthy())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.deserialize_string(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.deserialize_string(visitor)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let items = Array::unchecked_from_js(self.0).into_iter().map(Reader);
        visitor.visit_seq(SeqDeserializer::new(items))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Read<'de, V> {
        visitor.visit_map(self.fields())
    }

    /// A variant is an object with one field. One with no content is its bare name.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Read<'de, V> {
        let mut variant = self;
        if variant.0.is_string() {
            let object = Object::new();
            js_sys::Reflect::set(&object, &variant.0, &JsValue::NULL).map_err(|_| WrongType)?;
            variant = Reader(object.into());
        }
        visitor.visit_enum(MapAccessDeserializer::new(variant.fields()))
    }
}
