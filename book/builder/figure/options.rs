//! The last part of a figure's directive, such as `crop=20,0,200,160 show=looks,overlay`.

use anyhow::{Context, Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;

use super::Description;

/// In the screen's pixels. On a desktop a diagram is doubled, up to this width.
const WIDEST: u32 = 464;

#[derive(Default)]
pub struct Options {
    crop: Option<[u32; 4]>,
    /// The ids of the controls that the figure's paragraph speaks of.
    show: Vec<String>,
}

impl Options {
    pub fn parse(text: &str) -> Result<Self> {
        let mut options = Self::default();
        for option in text.split_whitespace() {
            match option.split_once('=') {
                Some(("show", ids)) => options.show.extend(ids.split(',').map(String::from)),
                Some(("crop", text)) => {
                    let numbers = text
                        .split(',')
                        .map(|n| n.parse::<u16>().ok().map(u32::from));
                    let numbers: Option<Vec<u32>> = numbers.collect();
                    let crop = numbers.and_then(|all| <[u32; 4]>::try_from(all).ok());
                    let crop = crop.filter(|&[_, _, width, height]| width > 0 && height > 0);
                    options.crop = Some(crop.context("a crop is X,Y,W,H, in whole pixels")?);
                }
                _ => bail!("there is no option `{option}`; choose from crop=X,Y,W,H and show=IDS"),
            }
        }
        Ok(options)
    }

    /// What follows a chapter's `--for-the-book`.
    pub fn framing(&self) -> String {
        match self.crop {
            Some([x, y, w, h]) => format!("{},{x},{y},{w},{h}", WIDEST.min(2 * w)),
            None => WIDEST.to_string(),
        }
    }

    /// Refuses a control that the figure does not have, and a crop that hides a handle.
    pub fn check(&self, description: &Description) -> Result<()> {
        let ids = description.control_ids();
        for id in &self.show {
            let known = ids.join(", ");
            ensure!(
                ids.contains(&id.as_str()),
                "there is no control `{id}` to show; choose from {known}"
            );
        }
        for handle in description.lines("handle") {
            let [x, y] = [handle[2], handle[3]].map(|text| text.parse().unwrap_or(f32::NAN));
            let is_in = |[left, top, w, h]: [f32; 4]| {
                (left..left + w).contains(&x) && (top..top + h).contains(&y)
            };
            let is_seen = self.crop.is_none_or(|crop| is_in(crop.map(|n| n as f32)));
            ensure!(
                is_seen,
                "the crop hides `{}`, which is at {x},{y}",
                handle[0]
            );
        }
        Ok(())
    }

    pub fn attributes(&self) -> String {
        let crop = self.crop.map_or("", |_| " data-cropped");
        format!(" data-show=\"{}\"{crop}", attribute(&self.show.join(" ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(options: &str) -> String {
        let figure = Description("handle\tball\tThe ball\t50\t60\ncontrol\tslider\tlooks\n".into());
        let checked = Options::parse(options).and_then(|options| options.check(&figure));
        checked.map_or_else(|error| error.to_string(), |()| String::new())
    }

    #[test]
    fn a_bad_option_is_refused_with_its_cause() {
        assert_eq!(refusal("crop=40,40,20,30 show=looks,overlay"), "");
        assert!(refusal("crop=0,0,40,90").contains("hides `ball`"));
        assert!(refusal("crop=0,0,0,9").contains("X,Y,W,H"));
        assert!(refusal("show=speed").ends_with("overlay, arrows, looks"));
        assert!(refusal("zoom=2").contains("no option"));
    }
}
