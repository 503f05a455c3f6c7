//! `test_program`: the smallest map on which a JavaScript function is wrong.

use crate::convert::{Outcome, bad_option, from_js, options_among, to_js};
use js_sys::{Array, Function, JSON, Promise};
use mazemole_core::Error;
use mazemole_session::{
    names,
    testing::{Ending, Run, TestSettings, Tester},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn spell(value: &JsValue) -> Result<String, JsValue>;
}

/// Runs a function on seeded maps, and gives the smallest on which its answer is wrong, or `undefined` if none is.
#[wasm_bindgen(unchecked_return_type = "TestFailure | undefined")]
pub fn test_program(
    #[wasm_bindgen(unchecked_param_type = "(input: string) => string | number")] program: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options & TestSettings")] options: JsValue,
) -> Outcome<JsValue> {
    let program: Function = program.dyn_into().map_err(|_| {
        bad_option("The program must be a function from the input's text to the answer.")
    })?;
    let puzzle_options = options_among(options.clone(), names::check_test_option)?;
    let settings = from_js::<Option<TestSettings>>(options)?.unwrap_or_default();
    let tester = Tester::new(&puzzle_options, &settings)?;
    let report = tester.test(&mut |input: &str| call(&program, input))?;
    to_js(&report.failure)
}

fn call(program: &Function, input: &str) -> Result<Run, Error> {
    let result = program.call1(&JsValue::UNDEFINED, &input.into());
    if result.as_ref().is_ok_and(JsCast::is_instance_of::<Promise>) {
        return Err(bad_option(
            "The program must return its answer at once, not a promise of it.",
        ));
    }
    Ok(match result.and_then(|answer| printed(&answer)) {
        Ok(output) => Run::finished(output),
        Err(thrown) => Run {
            output: String::new(),
            ending: Ending::Crashed(format!(
                "The program threw {}",
                spell(&thrown).unwrap_or_default()
            )),
        },
    })
}

/// An answer as the program would have printed it.
fn printed(answer: &JsValue) -> Result<String, JsValue> {
    if answer.is_undefined() {
        Ok(String::new())
    } else if Array::is_array(answer) {
        JSON::stringify(answer).map(String::from)
    } else {
        spell(answer)
    }
}
