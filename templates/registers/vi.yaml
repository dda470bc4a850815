# The words of class lists in Vietnamese. en.yaml explains the keys.
other_name: [Họ và tên, Họ tên, Họ và tên học sinh, Họ tên học sinh, Tên học sinh, Ho va ten, Ho ten]
other_given: [Tên]
other_family: [Họ, Họ đệm, Họ lót, Họ và tên đệm, Họ và tên lót]
# Under these headers a name is printed family name first, and its last word is $name.
given_last: [Họ và tên, Họ tên, Họ và tên học sinh, Họ tên học sinh, Tên học sinh, Ho va ten, Ho ten, Tên]
# And so is a name that starts with one of these, with "name_order: family-first".
given_last_family: [Nguyễn, Nguyen, Trần, Tran, Lê, Le, Phạm, Pham, Hoàng, Hoang, Huỳnh, Huynh, Phan, Vũ, Vu, Võ, Vo,
  Đặng, Dang, Bùi, Bui, Đỗ, Hồ, Ngô, Ngo, Dương, Duong, Lý, Đinh, Dinh, Trương, Truong, Lâm, Mai, Cao, Hà, Tô]
id: [Mã học sinh]
any_header: [STT, Lớp, Giới tính, Ngày sinh]
group: [nhóm]
