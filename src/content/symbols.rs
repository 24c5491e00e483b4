//! The mathematical signs that every writer can set, as characters and as LaTeX commands.

/// Each character is followed by its command, which `amssymb` or plain LaTeX defines.
/// Where a character has several commands, the first is the one that nimpress writes.
const SIGNS: &str = "\
    ≤le ≤leq ≥ge ≥geq ≠ne ≠neq ⩽leqslant ⩾geqslant ≡equiv ≈approx ∼sim ≃simeq ≅cong ∝propto ≪ll ≫gg ≺prec ≻succ \
    ∣mid ∤nmid ∥parallel ⊥perp ±pm ∓mp ×times ÷div ⋅cdot ∗ast ⋆star ∘circ ∙bullet ⊕oplus ⊖ominus ⊗otimes ⊙odot \
    ∧wedge ∧land ∨vee ∨lor ¬neg ¬lnot ∩cap ∪cup ∖setminus ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq \
    ⊊subsetneq ∅emptyset ∅varnothing ∀forall ∃exists ∄nexists ∞infty ∂partial ∇nabla ℓell ℵaleph ′prime ∠angle \
    △triangle □square □Box ◊lozenge ▷triangleright ◁triangleleft ⊠boxtimes ⊞boxplus ∴therefore ∵because \
    ⊤top ≰nleq ≱ngeq ⊈nsubseteq ⊔sqcup ⋁bigvee ⋀bigwedge ⟸Longleftarrow ⟼longmapsto ⇑Uparrow ⇓Downarrow \
    ■blacksquare ✓checkmark ⋄diamond ★bigstar ♠spadesuit ♣clubsuit ♡heartsuit ♢diamondsuit \
    →to →rightarrow ←leftarrow ←gets ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ↦mapsto ↑uparrow \
    ↓downarrow ↗nearrow ↘searrow ↙swarrow ↖nwarrow ⟶longrightarrow ⟵longleftarrow ⟹Longrightarrow \
    ⟺Longleftrightarrow ⟹implies ⟺iff ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle ⟩rangle ‖Vert \
    …ldots …dots ⋯cdots ⋮vdots ⋱ddots ∑sum ∏prod ∫int ⨁bigoplus ⋃bigcup ⋂bigcap √surd \
    αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu νnu ξxi \
    πpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega \
    ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega";

fn signs() -> impl Iterator<Item = (char, &'static str)> {
    SIGNS.split(' ').filter_map(|entry| {
        let mut characters = entry.chars();
        Some((characters.next()?, characters.as_str()))
    })
}

/// The character that the command `name` sets.
pub fn character(name: &str) -> Option<char> {
    signs().find(|(_, known)| *known == name).map(|(sign, _)| sign)
}

/// The names of all commands that set one sign.
pub fn commands() -> impl Iterator<Item = &'static str> {
    signs().map(|(_, name)| name)
}

/// What sets `sign` inside a formula.
pub fn tex(sign: char) -> Option<String> {
    let position = |signs: &str, ascii: &str| Some(ascii.as_bytes()[signs.chars().position(|c| c == sign)?] as char);
    if let Some((_, name)) = signs().find(|(known, _)| *known == sign) {
        Some(format!("\\{name} "))
    } else if let Some(low) = position("₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢₖ", "0123456789+-nik") {
        Some(format!("{{}}_{low}"))
    } else if let Some(high) = position("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏ", "0123456789+-nk") {
        Some(format!("{{}}^{high}"))
    } else if let Some(set) = position("ℕℤℚℝℂ", "NZQRC") {
        Some(format!("\\mathbb{{{set}}}"))
    } else {
        let tex = match sign {
            '−' => "-",
            '·' => "\\cdot ",
            '●' => "\\bullet ",
            '○' => "\\circ ",
            '≢' => "\\not\\equiv ",
            _ => return None,
        };
        Some(tex.to_owned())
    }
}
