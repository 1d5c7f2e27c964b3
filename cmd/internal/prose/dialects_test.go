package prose

import "testing"

func TestOtherGeneratorsMarkdownShowsAsItDidThere(t *testing.T) {
	for typed, want := range map[string]string{
		"<div>\n**Roll**\n</div>":                            "<div><p><strong>Roll</strong></p></div>",
		"<details>\n<summary>Why</summary>\n- a\n</details>": "<details><summary>Why</summary><ul><li>a</li></ul></details>",
		"<div markdown=\"1\">**Roll**</div>":                 "<div><strong>Roll</strong></div>",
		"<ul>\n<li>\n2 * 3 * 4\n</li></ul>":                  "<ul><li>2 * 3 * 4</li></ul>",
		":::warning Mind\nthe *step*\n:::\nAfter":            "‹warning›<p>the <em>step</em></p>‹›<p>After</p>",
		"::::note\n:::tip\na\n:::\nb\n::::":                  "‹note›‹note›<p>a</p>‹›<p>b</p>‹›",
		"!!! note \"Mind\"\n\n    a\n\n    - b\n\nAfter":     "‹note›<p>a</p><ul><li>b</li></ul>‹›<p>After</p>",
		"!!! Charge, now !!!":                                "<p>!!! Charge, now !!!</p>",
		"a\n\\page\nb":                                       "<p>a</p><p>b</p>",
		"==Hold== if a == b == c":                            "<p><mark>Hold</mark> if a == b == c</p>",
		"Deep. ^ford-1\n\n2^10 and x ^2":                     "<p>Deep.‹ford-1›</p><p>2^10 and x ^2</p>",
		"`a^[b]` `==c==`":                                    "<p><code>a^[b]</code> <code>==c==</code></p>",
	} {
		if got := shown(typed); got != "|"+want {
			t.Errorf("%q:\n got %s\nwant |%s", typed, got, want)
		}
	}
	if got, want := shown("Deep^[Up to the *neck*.]"), shown("Deep[^1]\n\n[^1]: Up to the *neck*."); got != want {
		t.Errorf("an inline note gives %s", got)
	}
}
