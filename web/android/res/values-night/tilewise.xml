<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#151A18</color>
    <color name="felt">#23493C</color>
    <bool name="is_day">false</bool>
</resources>
