//! Enums whose variants users choose by name.

/// A value that has a name, by which a message of the language files can choose its words.
pub trait Named {
    fn name(self) -> &'static str;
}

/// Declares an enum whose variants have names.
///
/// With `as "kind"`, users type them: it gets `ALL`, `Display`, and a `FromStr` that suggests the nearest name.
/// The kind is a variant of the message `error-unknown-name`.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $name {
            /// The name that users type and read.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl crate::named::Named for $name {
            fn name(self) -> &'static str {
                self.name()
            }
        }
    };
    (
        $(#[$attribute:meta])*
        pub enum $name:ident as $kind:literal {
            $($(#[$variant_attribute:meta])* $variant:ident = $text:literal,)+
        }
    ) => {
        crate::named::named_enum! {
            $(#[$attribute])*
            pub enum $name {
                $($(#[$variant_attribute])* $variant = $text,)+
            }
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::error::Error;

            fn from_str(text: &str) -> crate::error::Result<Self> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| crate::error::Error::unknown($kind, text, &[$($text),+]))
            }
        }
    };
}

pub(crate) use named_enum;
