//! Whatever named a package or a feature still finds it.

use nearmiss_tests::metadata;

use crate::{released, text};

#[test]
fn every_package_is_still_there_with_its_features() {
    let packages = metadata().packages;
    for file in released("packages.txt") {
        for line in text(file).lines() {
            let mut words = line.split(' ');
            let name = words.next().unwrap();
            let package = packages.iter().find(|package| package.name == name);
            let features = &package.unwrap_or_else(|| panic!("{name} is gone")).features;
            for feature in words {
                assert!(features.contains_key(feature), "{name} has no {feature}");
            }
        }
    }
}
