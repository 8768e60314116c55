(function() {
    const implementors = Object.fromEntries([["nearmiss",[["impl <a class=\"trait\" href=\"https://doc.rust-lang.org/1.96.0/core/panic/unwind_safe/trait.UnwindSafe.html\" title=\"trait core::panic::unwind_safe::UnwindSafe\">UnwindSafe</a> for <a class=\"struct\" href=\"nearmiss/struct.Circle.html\" title=\"struct nearmiss::Circle\">Circle</a>",0,1,["nearmiss::circle::Circle"]],["impl <a class=\"trait\" href=\"https://doc.rust-lang.org/1.96.0/core/panic/unwind_safe/trait.UnwindSafe.html\" title=\"trait core::panic::unwind_safe::UnwindSafe\">UnwindSafe</a> for <a class=\"struct\" href=\"nearmiss/struct.Rect.html\" title=\"struct nearmiss::Rect\">Rect</a>",0,1,["nearmiss::rect::Rect"]]]]]);
    if (window.register_implementors) {
        window.register_implementors(implementors);
    } else {
        window.pending_implementors = implementors;
    }
})()
//{"start":59,"fragment_lengths":[648]}