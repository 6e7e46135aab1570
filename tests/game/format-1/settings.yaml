format: 1
guideline: flight
power_assist: true
ghosts: both
fly_over: false
show_controls: false
width: 1600
height: 900
fullscreen: true
vertical_sync: false
quality: medium
text_size: 1.25
reduced_motion: true
volume: 0.75
effects_volume: 0.5
music_volume: 0.25
mouse_speed: 2
stick_speed: 0.5
dead_zone: 0.375
invert_x: true
invert_y: true
rumble: false
bindings:
  - {action: jump, device: keyboard, control: J}
  - {action: throw, device: mouse, control: Right click}
  - {action: hand, device: pad, control: leftx+}
